import pytest
from ifaddr import IP, Adapter

from tabard.refusal import Refusal
from tabard.server import network


def adapters(**addresses):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]


def test_the_lan_address_is_the_home_networks():
    found = adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", wlan0="10.0.0.7")
    assert network.lan_address(found) == "10.0.0.7"
    assert network.lan_address(found + adapters(eth0="192.168.1.4")) == "192.168.1.4"


def test_a_machine_on_no_network_has_no_lan_address():
    assert network.lan_address(adapters(lo="127.0.0.1", eth0="169.254.3.3")) is None


def test_the_usual_port_in_use_gives_a_later_one():
    with network.listen("127.0.0.1", None) as first, network.listen("127.0.0.1", None) as second:
        assert network.USUAL_PORT <= first.getsockname()[1] != second.getsockname()[1]


def test_a_host_that_is_no_address_is_refused():
    with pytest.raises(Refusal, match="--host takes"):
        network.listen("..", 0)
