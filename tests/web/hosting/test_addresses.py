"""What the command prints for the family's phones."""

import sys
from io import BytesIO, TextIOWrapper

import ifaddr
import pytest
import segno

from minesweeper.web.hosting import addresses


@pytest.fixture
def adapters(monkeypatch):
    def install(addresses_by_name):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **addresses_by_name}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return install


@pytest.mark.parametrize(
    ("other", "real"),
    [
        (("virbr0", "192.168.122.1"), ("eth0", "10.0.0.20")),
        (("docker0", "172.17.0.1"), ("vmbr0", "192.168.1.20")),
        (("br-0123456789ab", "192.168.16.1"), ("br0", "10.0.0.1")),
        (("utun3", "192.168.200.7"), ("en0", "172.16.4.20")),
        (("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"), ("Intel Wi-Fi 6", "10.0.0.20")),
        (("Hyper-V Virtual Adapter", "192.168.64.1"), ("Hyper-V Virtual Adapter #2", "10.0.0.20")),
        (("unheard-of0", "192.168.99.1"), ("wlan0", "10.0.0.20")),
    ],
)
def test_the_qr_code_is_of_the_real_network_and_others_are_listed(adapters, capsys, other, real):
    adapters(dict([other, real]))
    addresses.print_for_other_devices("0.0.0.0", 8000)
    first, *qr_code, last = capsys.readouterr().out.splitlines()
    assert first == f"On your network: http://{real[1]}:8000/"
    assert last == f"If a phone cannot connect, try: http://{other[1]}:8000/"
    assert len(qr_code) > 10
    segno.make_qr(f"http://{real[1]}:8000/").terminal(compact=True)
    white_on_black = "\x1b[38;5;231m\x1b[48;5;16m{}\x1b[0m".format
    assert qr_code == list(map(white_on_black, capsys.readouterr().out.splitlines()))


def test_listening_on_ipv6_prints_an_address_that_a_phone_can_use(adapters, capsys):
    adapters({"a": "192.168.1.20", "b": ("fe80::2", 0, 2), "c": ("fd00::20", 0, 0)})
    addresses.print_for_other_devices("::", 8000)
    printed = capsys.readouterr().out
    assert printed.startswith("On your network: http://[fd00::20]:8000/\n")
    assert printed.count("http") == 1


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_without_block_characters_still_gets_the_address(adapters, monkeypatch, encoding):
    adapters({"eth0": "10.0.0.20"})
    console = BytesIO()
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(console, encoding))
    addresses.print_for_other_devices("0.0.0.0", 8000)
    assert console.getvalue().decode().splitlines() == [
        "On your network: http://10.0.0.20:8000/",
        "This console cannot draw the QR code, so type that address.",
    ]
