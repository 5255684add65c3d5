"""Running a rendered pod without a container engine: a real foreign user id, a read-only root and its own mounts.

The image is this machine's system and Python, with the variables and the working folder of the Dockerfile.
"""

import base64
import math
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.chart import missing, one, pod_of, program
from tests.support.parts import ROOT, process

_DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", " ")
IMAGE = dict(re.findall(r"^(ENV|USER|WORKDIR) (.*)", _DOCKERFILE, re.M))


def expand(text, env):
    """As the kubelet does in commands and variables."""
    return re.sub(r"\$\$|\$\((\w+)\)", lambda found: env.get(found[1], found[0]) if found[1] else "$", text)


def environment(container, objects):
    env = {}
    for variable in container["env"]:
        name, source = variable["name"], variable.get("valueFrom", {})
        if wanted := source.get("secretKeyRef"):
            held = one(objects, "Secret", wanted["name"])["data"]
            if wanted["key"] in held or not wanted["optional"]:
                env[name] = base64.b64decode(held[wanted["key"]]).decode()
        elif source:
            assert source["resourceFieldRef"]["resource"] == "requests.cpu"
            env[name] = str(math.ceil(container["resources"]["requests"]["cpu"]))
        else:
            env[name] = expand(variable["value"], env)
    return env


class Node:
    """Each claim is a folder in `folder`. `prefix` is the virtual environment that stands for the image's."""

    def __init__(self, folder, prefix=sys.prefix):
        self.folder, self.prefix = Path(folder).resolve(), prefix
        self.bwrap, self.setpriv = program("bwrap"), program("setpriv")
        if os.geteuid() != 0:
            missing("Only root can run a command under another user id.")
        if (tried := subprocess.run([self.bwrap, "--ro-bind", "/", "/", "true"], capture_output=True)).returncode:
            missing(f"bwrap does not work here: {tried.stderr.decode()}")

    def claim(self, name):
        (folder := self.folder / name).mkdir(exist_ok=True)
        return folder

    def _volume(self, volume, objects, group):
        if claim := volume.get("persistentVolumeClaim"):
            folder = self.claim(claim["claimName"])
            if not claim.get("readOnly"):  # only the top, as with fsGroupChangePolicy OnRootMismatch
                os.chown(folder, 0, group)
                folder.chmod(0o2770)
            return folder
        folder = Path(tempfile.mkdtemp(prefix=f"{volume['name']}-", dir=self.folder))
        os.chown(folder, 0, group)
        folder.chmod(0o2777)
        if "configMap" in volume:
            for name, text in one(objects, "ConfigMap", volume["configMap"]["name"])["data"].items():
                (folder / name).write_text(text, encoding="utf-8")
                (folder / name).chmod(0o644)
        return folder

    def start(self, objects, kind, user, edit=lambda word: word, **options):
        """`edit` changes each word of the command."""
        spec = pod_of(one(objects, kind))["spec"]
        (container,) = spec["containers"]
        assert container["securityContext"]["readOnlyRootFilesystem"]
        group, own = spec["securityContext"]["fsGroup"], environment(container, objects)
        box = [self.bwrap, "--die-with-parent", "--dev", "/dev", "--ro-bind", "/proc", "/proc"]
        box += ["--perms", "1777", "--tmpfs", "/dev/shm"]
        system = ["/usr", "/bin", "/lib", "/lib64", "/sys", *map(str, Path("/etc").iterdir())]
        mounts = [("--ro-bind-try", place, place) for place in {*system, sys.base_prefix, self.prefix, str(ROOT)}]
        volumes = {volume["name"]: self._volume(volume, objects, group) for volume in spec["volumes"]}
        for mount in container["volumeMounts"]:
            mounts.append(("--ro-bind" if mount["readOnly"] else "--bind", volumes[mount["name"]], mount["mountPath"]))
        for how, source, place in sorted(mounts, key=lambda mount: Path(mount[2])):
            for above in reversed(Path(place).parents[:-1]):  # bwrap would close these to all but root
                box += ["--dir", above]
            box += [how, source, place]
        box += ["--remount-ro", "/", "--chdir", IMAGE["WORKDIR"]]
        ids = [f"--reuid={user}", f"--regid={IMAGE['USER'].partition(':')[2]}", f"--groups={group}"]
        become = [self.setpriv, *ids, "--no-new-privs", "--bounding-set=-all", "--inh-caps=-all", "--pdeathsig=KILL"]
        env = dict(pair.split("=", 1) for pair in shlex.split(IMAGE["ENV"]))
        env |= {"PATH": f"{self.prefix}/bin:/usr/bin:/bin", **own}
        command = [edit(expand(word, own)) for word in container["command"]]
        return process([*box, *become, *command], env=env, umask=0o022, text=True, **options)
