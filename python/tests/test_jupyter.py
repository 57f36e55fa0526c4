"""The notebooks, and the widgets in a real JupyterLab."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect, sync_playwright

NOTEBOOKS = sorted((Path(__file__).parents[2] / "examples" / "notebooks").glob("*.ipynb"))
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_shows_pictures(path, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    notebook = NotebookClient(
        nbformat.read(path, 4), timeout=120, resources={"metadata": {"path": tmp_path}}
    ).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert {"image/png", "image/svg+xml", "text/html"} <= {
        kind for output in outputs for kind in output.get("data", ())
    }
    assert not [output for output in outputs if output.get("name") == "stderr"]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """A page of a browser, with a server's folder, address and token."""
    browser = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not browser:
        pytest.skip("the widgets are driven in Chromium: apt install chromium")
    folder, token = tmp_path_factory.mktemp("lab"), secrets.token_hex()
    homes = {
        f"JUPYTER{name}_DIR": str(folder / name)
        for name in ("_RUNTIME", "_CONFIG", "LAB_WORKSPACES", "LAB_SETTINGS")
    }
    options = [
        *(
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            "--port=0",
            "--LabApp.news_url=",
            "--LabApp.extension_manager=readonly",
        ),
        *(
            f"--IdentityProvider.token={token}",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ),
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with (
        subprocess.Popen(command, cwd=folder, env={**os.environ, **homes}) as server,
        sync_playwright() as playwright,
    ):
        try:
            for _ in range(600):
                if found := [
                    path for path in folder.glob("_RUNTIME/jpserver-*.json") if path.stat().st_size
                ]:
                    break
                time.sleep(0.1)
            chromium = playwright.chromium.launch(executable_path=browser, args=QUIET.split())
            page = chromium.new_page(
                viewport={"width": 1200, "height": 1100}, reduced_motion="reduce"
            )
            expect.set_options(timeout=90_000)
            yield page, folder, json.loads(found[0].read_text())["url"], token
        finally:
            server.terminate()


def run_cell(page, index):
    page.locator(".jp-NotebookPanel:visible .jp-CodeCell .jp-InputPrompt").nth(index).click()
    page.keyboard.press("Control+Enter")


@pytest.mark.parametrize(
    "game", ["sticks.Game(21)", "snakes.Game(seed=2)", "dominoes.Game(seed=3)"]
)
def test_a_game_is_played_to_its_end_by_clicks(lab, game):
    (page, folder, address, token), name, requests = lab, game.partition(".")[0], []
    cells = [
        f"import sobremesa\ngame = sobremesa.{game}\n"
        "names = ['<img src=x onerror=alert(1)>', *'BCD'][: game.players]\n"
        "sobremesa.widget(game, names=names, seed=1)",
        "print('over:', game.is_over, len(game.history))",
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    notebook = nbformat.v4.new_notebook(
        cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel
    )
    nbformat.write(notebook, folder / f"{name}.ipynb")
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{address}lab/workspaces/{name}/tree/{name}.ipynb?token={token}")
    expect(page.get_by_text("| Idle")).to_be_visible()
    run_cell(page, 0)
    widget = page.locator(".sobremesa")
    position, slider = widget.locator(".sobremesa-position"), widget.locator("input")

    def click(target):
        serial = widget.get_attribute("data-serial")
        target.click()
        expect(widget).not_to_have_attribute("data-serial", serial)

    def move():
        lit = widget.locator("svg [data-action]")
        ends = widget.locator("svg [aria-label='L']")
        click(
            ends
            if ends.count()
            else lit.last
            if lit.count()
            else widget.get_by_role("button", name="Pass")
        )

    expect(widget).to_be_visible()
    start = position.inner_text()
    click(widget.get_by_role("button", name="Hint"))
    expect(widget.locator(".sobremesa-note")).to_contain_text(re.compile("Take|%"))
    move()
    click(widget.get_by_role("button", name="Undo"))
    expect(position).to_have_text(start)
    while "won" not in widget.locator(".sobremesa-status").text_content():
        move()
    moves = slider.get_attribute("max")
    slider.fill("1")
    expect(position).to_have_text(f"1 / {moves}")
    run_cell(page, 1)
    expect(page.get_by_text(f"over: True {moves}")).to_be_visible()
    assert widget.locator("img").count() == 0
    assert all(url.removeprefix("blob:").startswith((address, "data:")) for url in requests)
