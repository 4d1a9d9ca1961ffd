"""What the page says before Python runs. The site's build writes it in, in every language."""

from knightmaze.language import marked

SENTENCES = {
    "loading": marked("Loading the game"),
    "again": marked("Try again"),
    "download": marked("The game did not download in full. Check the connection."),
    "slow": marked("This is taking longer than it should. You can wait, or start again."),
    "stopped": marked("The game has stopped. Your saved progress is still here."),
    "browser": marked("This browser cannot run the game. Update it, or use another."),
    "lacking": marked("The game needs {part}, which this browser lacks or has turned off."),
    "file": marked("The game cannot run from a file. Put its folder on a web server."),
}
NO_SCRIPT = marked("The game needs JavaScript: turn it on, and reload the page.")
