from types import SimpleNamespace

import ifaddr
import pytest

from evallab.host.shell.requests import reachable_links

HERE = "http://localhost:8501/threshold?t=0.2"


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[ifaddr.IP(address, 24, "net") for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])


def test_localhost_becomes_the_laptops_address_in_the_room():
    assert reachable_links(HERE, "0.0.0.0") == [
        "http://192.168.1.20:8501/threshold?t=0.2",
        "http://172.17.0.1:8501/threshold?t=0.2",
    ]


def test_a_server_on_loopback_has_no_such_address():
    assert reachable_links(HERE, "127.0.0.1") == []


def test_a_link_through_a_proxy_stays_as_it_is():
    link = "https://example.org/evallab/matrix?tp=1"
    assert reachable_links(link, "127.0.0.1") == [link]
