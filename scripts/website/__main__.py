from contextlib import suppress
from pathlib import Path
from subprocess import CalledProcessError

import click

from knightmaze.core.errors import KnightmazeError
from knightmaze.play.codes.links import site_address
from scripts.website import ROOT
from scripts.website.build import build
from scripts.website.server import server


@click.command()
@click.argument("folder", metavar="[DIR]", type=Path, default=ROOT / "dist" / "site")
@click.option("--serve", is_flag=True, help="Then serve it on this machine, until Ctrl+C.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--address", default="", help="Where it will be published, for previews of links.")
def main(folder: Path, serve: bool, port: int, address: str) -> None:
    """Build the game as a static site in DIR, or else in dist/site."""
    try:
        build(folder, site_address(address))
    except KnightmazeError as error:
        raise click.ClickException(str(error)) from None
    except CalledProcessError:
        raise click.ClickException("The site was not built: see the error above.") from None
    except OSError as error:
        raise click.ClickException(f"The site was not built: {error}.") from None
    click.echo(f"The site is in {folder}.")
    if serve:
        try:
            serving = server(folder, port)
        except OSError as error:
            sentence = f"Port {port} cannot be used ({error.strerror}): choose another with --port."
            raise click.ClickException(sentence) from None
        click.echo(f"Play at http://localhost:{serving.server_port}/")
        with serving, suppress(KeyboardInterrupt):
            serving.serve_forever()


main(prog_name="scripts/site")
