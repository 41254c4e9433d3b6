import shutil
import ssl
import subprocess
import sys

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.console.serve import explaining_discord
from bot.console.wording import Failure


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
@pytest.mark.parametrize(
    ("platform", "step"), [("darwin", "Install Certificates.command"), ("linux", "ca-certificates")]
)
async def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_network(
    untrusted, monkeypatch, platform, step
):
    server = TestServer(web.Application())
    await server.start_server(ssl=untrusted)
    async with server, aiohttp.ClientSession() as session:
        monkeypatch.setattr(sys, "platform", platform)
        with pytest.raises(Failure, match=step) as failure, explaining_discord():
            await session.get(server.make_url("/"))
    assert "network" not in str(failure.value)


@pytest.fixture
def untrusted(tmp_path):
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    subprocess.run([*making.split(), "-keyout", "key", "-out", "cert"], cwd=tmp_path, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    return context
