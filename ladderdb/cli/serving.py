"""Running the web app until Ctrl-C."""

import gc
import threading
import webbrowser
from contextlib import suppress

from ladderdb.cli.terminal import note
from ladderdb.cli.terminal_request import open_aloud
from ladderdb.commands.serve import ServerSettings
from ladderdb.commands.shared.request import Request
from ladderdb.web import server
from ladderdb.web.guard import allowed_name, is_loopback
from ladderdb.web.lists import Lists


def run(request: Request, settings: ServerSettings) -> None:
    """Listen, say where, and answer until a signal says to stop."""
    names = list(map(allowed_name, settings.allowed_names))
    lists, is_private = Lists(settings.lists), is_loopback(settings.host)
    lists.bring_up_to_date(open_aloud)
    offers_sql = is_private if settings.offers_sql is None else settings.offers_sql
    gc.set_threshold(10_000)  # unlike a command, a server makes cycles, and lives long
    with server.listen(settings.host, settings.port) as listener, suppress(KeyboardInterrupt):
        url = server.address(listener)

        def on_ready() -> None:
            print(url, flush=True)
            if not is_private:
                note(
                    "Warning: anyone who can reach this machine can use the app and read its"
                    f" lists, with no password. SQL is {'on' if offers_sql else 'off; see --sql'}.",
                    "warning",
                )
            note("Ctrl-C stops it.", "dim")
            if settings.opens_browser:
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        server.serve(
            listener,
            lists,
            host=settings.host,
            allowed_names=names,
            sql=offers_sql,
            on_ready=on_ready,
        )
