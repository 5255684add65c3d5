"""A real nginx on loopback, with the shipped configuration."""

import contextlib
import re
import shutil
import tempfile
from pathlib import Path

from tests.support.chart import missing
from tests.support.parts import ROOT, free_port, listens, process, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextlib.contextmanager
def nginx(*replica_ports, edit=None):
    """Yields its port. `edit` is a function of the configuration's text."""
    text, port = (ROOT / "deploy/nginx.conf").read_text(), free_port()
    text = re.sub(r" *server 127.0.0.1:8002.*\n", "", text).replace("127.0.0.1:8080", f"127.0.0.1:{port}")
    text = re.sub(
        r"(.*server 127.0.0.1:)8001(.*\n)", lambda line: "".join(f"{line[1]}{n}{line[2]}" for n in replica_ports), text
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        paths = "".join(f"{name}_temp_path {folder}/{name};" for name in _TEMPORARY)
        http = f"access_log off; {paths}\n{edit(text) if edit else text}"
        Path(folder, "conf").write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {http} }}")
        with process(
            [NGINX or missing("nginx is not installed."), "-e", f"{folder}/errors", "-c", f"{folder}/conf"]
        ) as running:
            wait_until(lambda: listens(port) or running.poll() is not None)
            assert running.poll() is None, Path(folder, "errors").read_text()
            try:
                yield port
            finally:
                running.terminate(), running.wait()
