"""URLs in the shapes that hosting providers hand out, against a server with TLS and through PgBouncer."""

import asyncio
import os
import ssl
from contextlib import contextmanager

import pytest

from bot.cli import main
from bot.storage import installation
from bot.storage.connection import SharedSessions, StorageUnavailable
from bot.storage.postgres import locks, parameters
from bot.storage.postgres.connection import connected
from bot.storage.url import DatabaseUrl
from loopback.postgres import PASSWORD, running_server
from loopback.waiting import until

NEON = "sslmode=require&channel_binding=require"
NOBODY = 65534


@pytest.fixture(scope="module")
def secure(postgres_server):
    with running_server(tls=True) as server:
        yield server


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    parameters._say_once.cache_clear()


@pytest.fixture
def trusted(secure, monkeypatch):
    """The server's authority is one of the system's."""
    monkeypatch.setenv("SSL_CERT_FILE", str(secure.certificate))


async def is_encrypted(server, query, host="127.0.0.1"):
    text = f"{server.url('postgres').secret}?{query.format(ca=server.certificate)}"
    async with connected(DatabaseUrl(text.replace("127.0.0.1", host)), writable=False) as db:
        return await db.number("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


@pytest.mark.parametrize(
    "query",
    [
        "",  # Heroku, Render, Railway
        "sslmode=require",  # DigitalOcean, Aiven, Azure
        NEON,
        "sslmode=verify-full",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=verify-full&sslrootcert={ca}",  # RDS
        "sslmode=require&supa=base-pooler.x",  # Supabase
        "pgbouncer=true&connect_timeout=15&connection_limit=1&schema=public&sslaccept=strict",  # for Prisma
        "ssl=true&gssencmode=disable&channel_binding=prefer&keepalives=1&application_name=mine",
        "sslmode=no-verify&options=-c%20statement_timeout%3D5000&target_session_attrs=read-write",
    ],
)
async def test_a_url_works_as_it_is_handed_out(secure, trusted, query):
    assert await is_encrypted(secure, query)


@pytest.mark.parametrize("query", [NEON, "sslrootcert=system", "sslmode=verify-full", "sslaccept=strict"])
async def test_a_server_that_must_prove_itself_is_refused_if_it_cannot(secure, query):
    with pytest.raises(StorageUnavailable, match=r"certificate was not accepted.*sslrootcert=FILE"):
        await is_encrypted(secure, query)


@pytest.mark.parametrize("query", [NEON, "sslmode=require&sslrootcert=system"])
async def test_the_systems_authorities_count_only_for_the_right_name(secure, trusted, query):
    with pytest.raises(StorageUnavailable, match="mismatch"):
        await is_encrypted(secure, query, host="localhost")


async def test_a_system_with_no_bundle_of_authorities_is_asked_through_python(secure, trusted, monkeypatch):
    paths = ssl.get_default_verify_paths()._replace(cafile=None)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    assert await is_encrypted(secure, "sslrootcert=system")
    with pytest.raises(StorageUnavailable, match="mismatch"):
        await is_encrypted(secure, "sslrootcert=system", host="localhost")


async def test_what_replaces_channel_binding_is_said_also_from_the_environment(secure, monkeypatch, caplog):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert await is_encrypted(secure, "sslrootcert={ca}")
    assert caplog.text.count("no channel binding") == 1
    with pytest.raises(StorageUnavailable, match="certificate"):
        await is_encrypted(secure, "")


@pytest.mark.parametrize(
    "query", [NEON, "ssl=true", "requiressl=1", "sslmode=disable&channel_binding=require"]
)
async def test_a_url_that_asks_for_tls_never_connects_without(postgres, query):
    with pytest.raises(StorageUnavailable, match="rejected SSL"):
        await is_encrypted(postgres, query)


@pytest.mark.parametrize(
    "query",
    [
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "sslrootcert=missing.pem",
        "sslmode=requier",
        "channel_binding=yes",
        "sslsomething=1",
    ],
)
async def test_what_cannot_be_obeyed_is_refused_by_name(secure, query):
    with pytest.raises(StorageUnavailable, match=query.partition("=")[0]):
        await is_encrypted(secure, query)


@contextmanager
def shut_out_of(folder):
    """As systemd's ProtectHome does. Root may enter anything."""
    user = os.geteuid()
    folder.chmod(0)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o700)


@pytest.mark.parametrize("query", ["", "sslmode=require"])
async def test_a_home_folder_that_cannot_be_entered_is_done_without(secure, tmp_path, query, caplog):
    await is_encrypted(secure, query)  # so that all is imported
    with shut_out_of(tmp_path):
        assert await is_encrypted(secure, query)
    assert "cannot be entered" in caplog.text


async def test_through_a_pooler_in_session_mode_a_standby_waits_and_takes_over(
    postgres, url, acquire, monkeypatch, caplog
):
    caplog.set_level("INFO")
    with postgres.pooler(url, pool_mode="session") as pooled:
        owner = await acquire(at=pooled)
        await owner.transaction(lambda writer: installation.put(writer, "said", "once"))
        assert await owner.lookups.run("SHOW transaction_isolation") == [("repeatable read",)]
        standby = asyncio.create_task(acquire(at=pooled))
        await until(lambda: "Standing by" in caplog.text)
        monkeypatch.setattr(locks, "SILENT_SECONDS", 0.01)
        assert await installation.get((await standby).lookups, "said") == "once"
        with pytest.raises(StorageUnavailable):
            await owner.transaction(lambda writer: installation.put(writer, "said", "twice"))


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_refused(postgres, url, acquire, mode, round_robin):
    with postgres.pooler(url, pool_mode=mode, server_round_robin=round_robin, min_pool_size=3) as pooled:
        for _ in range(3):  # from an empty pool, and from one that has filled
            with pytest.raises(SharedSessions):
                await acquire(at=pooled)


def test_the_refusal_of_a_pooler_says_why_and_what_works(postgres, url, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    with postgres.pooler(url, pool_mode="transaction") as pooled:
        monkeypatch.setenv("DATABASE_URL", pooled.secret)
        assert main(["audit"]) == 1
    said = capsys.readouterr().err
    assert ("locks" in said, "session mode" in said, PASSWORD in said) == (True, True, False)
