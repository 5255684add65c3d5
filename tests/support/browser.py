"""Headless Chromium, for the pages."""

import csv
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

import craig
from tests.support.parts import wait_until

CHROMIUM, DRIVER = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
)
HOSTILE = "=1+1</script><img src=x onerror=\"document.title='hacked'\"><!-- {{ 7*7 }}"


def start_chromium():
    if not ((CHROMIUM and DRIVER) or os.environ.get("CI")):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in FLAGS.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1")
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


def open_page(browser, page, address=""):
    browser.get("about:blank")
    browser.get(Path(page).resolve().as_uri() + address)
    return lambda selector: browser.find_elements("css selector", selector)


def open_report(browser, *runs, **options):
    return open_page(browser, craig.report(*runs, out="report.html", **options))


def resize(browser, width):
    metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)


def download(browser, button, name):
    Path(name).unlink(missing_ok=True)
    browser.execute_cdp_cmd("Page.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(Path.cwd())})
    browser.find_element("id", button).click()
    wait_until(lambda: Path(name).exists() and Path(name).stat().st_size, 20)
    return Path(name)


def export(browser):
    return list(csv.DictReader(download(browser, "export", "scores.csv").read_text(encoding="utf-8-sig").splitlines()))
