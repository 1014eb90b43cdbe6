"""The floor: a Typer app that does nothing."""

import typer

app = typer.Typer()


@app.command()
def nothing() -> None:
    pass


app()
