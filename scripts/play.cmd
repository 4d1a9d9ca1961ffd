@echo off
rem Opens the game on Windows, setting it up on first use. Arguments go to knightmaze.
setlocal
for %%R in ("%~dp0..") do set "root=%%~fR"
set "venv=%root%\.venv"
set "supported=import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13)])"

set "python="
if exist "%venv%\Scripts\python.exe" set python="%venv%\Scripts\python.exe"
if not defined python if defined KNIGHTMAZE_PYTHON "%KNIGHTMAZE_PYTHON%" -c "%supported%" >nul 2>&1 && set python="%KNIGHTMAZE_PYTHON%"
for %%P in ("py -3.13" "py -3.12" "py -3.11" "python") do if not defined python %%~P -c "%supported%" >nul 2>&1 && set "python=%%~P"
if not defined python (
    >&2 echo knightmaze needs Python 3.11, 3.12 or 3.13: install one, or name it in KNIGHTMAZE_PYTHON.
    exit /b 2
)
if not exist "%venv%\Scripts\python.exe" %python% -m venv "%venv%" || exit /b 2

fc /b "%root%\pyproject.toml" "%venv%\installed.toml" >nul 2>&1
if errorlevel 1 (
    >&2 echo Installing knightmaze and its libraries. This takes a minute, once.
    "%venv%\Scripts\python.exe" -m pip install -q --disable-pip-version-check -e "%root%" 1>&2 || exit /b 2
    copy /y /b "%root%\pyproject.toml" "%venv%\installed.toml" >nul
)
"%venv%\Scripts\knightmaze.exe" %*
exit /b %errorlevel%
