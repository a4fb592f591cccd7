"""Builds a Debian disk image on which the real installer has run."""

import ast
import os
import shutil
import ssl
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
CLONE = HERE.parents[1]
# What Raspberry Pi OS brings. All that wordtray needs beyond it is left to the installer.
PACKAGES = "linux-image-amd64,systemd-sysv,udev,dbus,kmod,python3,ca-certificates"
GUEST_CA_FILE = "/etc/ssl/host-ca.crt"


@dataclass(frozen=True)
class Image:
    kernel: Path
    initrd: Path
    root_disk: Path
    boot_disk: Path  # FAT, mounted at /boot/firmware


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout[-3000:]}")
    return done.stdout


def debian_mirror():
    if mirror := os.environ.get("WORDTRAY_DEBIAN_MIRROR"):
        return mirror
    mirrors = output_of("apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise RuntimeError("apt knows no Debian mirror: apt-get update, or WORDTRAY_DEBIAN_MIRROR")
    return mirrors[0]


def host_apt_options():
    wanted = ("Acquire::http::Proxy", "Acquire::https::Proxy", "Acquire::Check-")
    lines = output_of("apt-config", "dump").splitlines()
    return [f"--aptopt={line}" for line in lines if line.startswith(wanted)]


def host_pip_settings():
    """The host's pip configuration by option name. Its environment is listed first, and wins."""
    settings = {}
    for line in output_of(sys.executable, "-m", "pip", "config", "list").splitlines():
        name, _, value = line.partition("=")
        settings.setdefault(name.rpartition(".")[2], ast.literal_eval(value))
    return settings


def guest_pip_environment(root):
    settings = host_pip_settings()
    shutil.copy(
        settings.get("cert") or ssl.get_default_verify_paths().cafile, f"{root}{GUEST_CA_FILE}"
    )
    environment = {k: v for k, v in os.environ.items() if k.lower().endswith("_proxy")}
    environment["PIP_CERT"] = GUEST_CA_FILE
    for option in ("index-url", "proxy", "trusted-host"):
        if option in settings:
            environment["PIP_" + option.upper().replace("-", "_")] = settings[option]
    return environment


def bootstrap(suite, root):
    output_of(
        "mmdebstrap",
        "--mode=root",
        "--variant=apt",
        f"--include={PACKAGES}",
        "--dpkgopt=path-exclude=/usr/share/doc/*",
        *host_apt_options(),
        f"--setup-hook=sync-in {HERE / 'guest'} /",
        suite,
        root,
        debian_mirror(),
    )


def copy_clone(destination):
    """Copies the work tree as it stands, less what git ignores."""
    listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in output_of("git", "-C", CLONE, *listing).split("\0"):
        if (CLONE / name).is_file():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CLONE / name, destination / name)


def install(root):
    copy_clone(root / "root/wordtray")
    (root / "boot/firmware").mkdir(exist_ok=True)
    shutil.copy(CLONE / "tests/systemd/config.txt", root / "boot/firmware")
    environment = {"PATH": "/usr/sbin:/usr/bin", "HOME": "/root", **guest_pip_environment(root)}
    script = """
        /root/wordtray/systemd/install.sh --sim
        # The VM has no network, so its upgrade installs from these.
        cd /root/wordtray
        /opt/wordtray/venv/bin/pip wheel --use-pep517 -w /root/wheels '.[sim]' hatchling
        rm /root/wheels/wordtray-*
        systemctl enable test-agent.service
        apt-get clean
    """
    in_chroot = ("unshare", "--mount", "--pid", "--fork", "--mount-proc", f"--root={root}")
    variables = [f"{name}={value}" for name, value in environment.items()]
    output_of(*in_chroot, "env", "-i", *variables, "sh", "-ec", script)


def pack(root, folder):
    image = Image(*(folder / name for name in ("vmlinuz", "initrd.img", "root.img", "boot.img")))
    shutil.copy(root / "vmlinuz", image.kernel)
    shutil.copy(root / "initrd.img", image.initrd)
    output_of("mkfs.vfat", "-C", image.boot_disk, "32768")
    output_of("mcopy", "-s", "-i", image.boot_disk, *(root / "boot/firmware").iterdir(), "::")
    output_of("mkfs.ext4", "-q", "-d", root, image.root_disk, "3G")
    return image


def build(suite, folder):
    root = folder / "root"
    try:
        bootstrap(suite, root)
        install(root)
        return pack(root, folder)
    finally:
        output_of("rm", "-rf", "--one-file-system", root)
