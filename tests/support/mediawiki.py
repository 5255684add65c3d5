"""A real MediaWiki: Debian's package, on PHP's own server, with SQLite."""

import contextlib
import io
import os
import shutil
import subprocess
from pathlib import Path

import mwclient
import pytest

from tests.support.parts import free_port, listens, process, wait_until

PROGRAM, PHP = Path("/usr/share/mediawiki"), shutil.which("php")
USER, PASSWORD = "Admin", "a long pass phrase, für Tests"
SETTINGS = """
$wgEnableUploads = true;
$wgFileExtensions = ['pdf', 'txt', 'png'];
$wgUploadDirectory = '{folder}/images';
$wgUploadPath = '/img_auth.php';
$wgCacheDirectory = '{folder}/cache';
$wgMainCacheType = CACHE_DB;
$wgPingback = false;
$wgRateLimits = [];
$wgPasswordConfig['pbkdf2']['cost'] = '1';
$wgPasswordAttemptThrottle = false;
$wgGroupPermissions['*']['read'] = !file_exists('{folder}/private');
$wgHooks['APIGetAllowedParams'][] = function ($module, &$params) {{  // short pages of results
    if ($module->getModuleName() === 'allpages') {{
        $params['limit'][ApiBase::PARAM_MAX] = $params['limit'][ApiBase::PARAM_MAX2] = 3;
    }}
}};
"""


class Wiki:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url
        self.admin = mwclient.Site(url.removeprefix("http://"), "/", scheme="http", do_init=False)
        self.admin.connection.trust_env = False
        self.admin.login(USER, PASSWORD)

    def do(self, action, **values):
        return self.admin.post(action, **values, token=self.admin.get_token("csrf"))

    def edit(self, title, text):
        self.do("edit", title=title, text=text)

    def upload(self, name, data):
        assert self.admin.upload(io.BytesIO(data), name, ignore=True)["result"] == "Success"

    def run_jobs(self):
        subprocess.run(
            [PHP, PROGRAM / "maintenance/runJobs.php", "--conf", self.folder / "LocalSettings.php", "-q"], check=True
        )


@contextlib.contextmanager
def running(folder):
    if not ((PHP and (PROGRAM / "api.php").exists()) or os.environ.get("CI")):
        pytest.skip("needs Debian's mediawiki, php-cli and php-sqlite3")
    url, settings = f"http://127.0.0.1:{(port := free_port())}", folder / "LocalSettings.php"
    env = os.environ | {"MW_CONFIG_FILE": str(settings)}
    options = {
        "dbtype": "sqlite",
        "dbpath": folder,
        "confpath": folder,
        "server": url,
        "scriptpath": "",
        "pass": PASSWORD,
    }
    install = [PHP, PROGRAM / "maintenance/install.php", *(f"--{name}={value}" for name, value in options.items())]
    subprocess.run([*install, "--skins=Vector", "Manuals", USER], env=env, check=True, capture_output=True)
    settings.write_text(settings.read_text() + SETTINGS.format(folder=folder))
    serve = [PHP, "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{port}", "-t", PROGRAM]
    with process(serve, env=env, stderr=subprocess.DEVNULL):
        wait_until(lambda: listens(port))
        wiki = Wiki(folder, url)
        with wiki.admin.connection:
            yield wiki
