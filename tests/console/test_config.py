import os
import subprocess
import sys

import pytest

from bot import config
from bot.console.setup import doubts_about

CLEAN = "DISCORD_TOKEN=abc.DEF-123_x\nDATA_DIR=sjetonger-æøå\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        "# mine\n\n DISCORD_TOKEN = \"abc.DEF-123_x\" \n\tDATA_DIR ='sjetonger-æøå'".encode(),
        "discord_token=Bot abc.DEF-123_x  \nexport DATA_DIR=sjetonger-æøå # here\n".encode(),
        'DISCORD_TOKEN=" bot abc.DEF-123_x "\nDATA_DIR=sjetonger-æøå'.encode(),
        "DISCORD_TOKEN=“abc.DEF-123_x”\u00a0\nDATA_DIR=“sjetonger-æøå”".encode(),
    ],
)
def test_a_file_as_people_save_it(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    loaded = config.load(tmp_path, {})
    assert (loaded.token.get_secret_value(), loaded.data_dir) == ("abc.DEF-123_x", tmp_path / "sjetonger-æøå")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("folder", ["é", "Åse", "Bjørn", "Daniël", "Ærø€", "’t Hoen"])
def test_a_short_name_is_not_mistaken_for_another_encoding(tmp_path, folder, encoding):
    (tmp_path / ".env").write_bytes(f"DATA_DIR=x{folder}".encode(encoding))
    assert config.load(tmp_path, {}).data_dir.name == f"x{folder}"


def test_notepads_extra_ending(tmp_path):
    (tmp_path / ".env.txt").write_text(CLEAN, encoding="utf-8")
    assert config.load(tmp_path, {}).token.get_secret_value() == "abc.DEF-123_x"


def test_a_quoted_windows_path_keeps_its_backslashes(tmp_path):
    (tmp_path / ".env").write_text('DATA_DIR="bot\\new\\tables"')
    assert str(config.load(tmp_path, {}).data_dir).endswith("bot\\new\\tables")


def test_the_environment_wins_unless_it_is_empty(tmp_path):
    (tmp_path / ".env").write_text(CLEAN, encoding="utf-8")
    loaded = config.load(tmp_path, {"DISCORD_TOKEN": "Bot other", "DATA_DIR": ""})
    assert (loaded.token.get_secret_value(), loaded.data_dir.name) == ("other", "sjetonger-æøå")
    assert "other" not in repr(loaded)


def test_without_settings_data_goes_in_the_current_folder(tmp_path):
    loaded = config.load(tmp_path, {})
    assert (loaded.token, loaded.data_dir) == (None, tmp_path / "data")


def test_saving_a_token_keeps_the_other_settings(tmp_path):
    (tmp_path / ".env").write_bytes("DISCORD_TOKEN=\r\nDATA_DIR=chips\r\n".encode("utf-16"))
    config.save_token(tmp_path / ".env", "new")
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=new\nDATA_DIR=chips\n"


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / ".env").write_bytes(b"#" * (config.MAX_ENV_BYTES + 1))
    with pytest.raises(config.EnvFileTooBig):
        config.load(tmp_path, {})


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the locale does not encode file names")
@pytest.mark.parametrize(("utf8_mode", "told"), [("", "There is no database"), ("0", "Set PYTHONUTF8=1")])
def test_a_folder_with_accents_under_an_ascii_locale(tmp_path, utf8_mode, told):
    (tmp_path / ".env").write_text(CLEAN, encoding="utf-8")
    environment = {"PATH": os.environ["PATH"], "LC_ALL": "C", "PYTHONUTF8": utf8_mode}
    command = [sys.executable, "-c", "from bot.cli import main; main()", "audit"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=False)
    assert told.encode() in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="there they are right")
@pytest.mark.parametrize("path", [r"C:\Users\Kim\Poker", "d:/poker", r"\\nas\poker", r"..\poker"])
def test_a_windows_path_elsewhere_is_refused_for_backups_and_doubted_for_data(tmp_path, path):
    with pytest.raises(config.BadSetting, match="BACKUP_DIR"):
        config.load(tmp_path, {"BACKUP_DIR": path})
    (warning,) = doubts_about(config.load(tmp_path, {"DATA_DIR": path}))
    assert "DATA_DIR is a Windows path" in warning


@pytest.mark.parametrize(
    ("env", "notepads", "warning"),
    [
        ("BACKUP_DIR=Poker #1", "", "BACKUP_DIR in .env is read only up to its #"),
        ("OPERATOR_CONTACT=Ask in #poker", "", "OPERATOR_CONTACT in .env is read only up to its #"),
        ("DISCORD_TOKEN=a", "DISCORD_TOKEN=a\nBACKUP_DIR=usb", "BACKUP_DIR in .env.txt is ignored"),
        ('BACKUP_DIR="Poker #1"\n# DATA_DIR=a #b\nDATA_DIR=a#1', "", None),
    ],
)
def test_a_setting_that_is_not_read_as_written_gets_a_warning(tmp_path, env, notepads, warning):
    (tmp_path / ".env").write_text(env)
    (tmp_path / ".env.txt").write_text(notepads)
    said = [each.replace(f"{tmp_path}{os.sep}", "") for each in doubts_about(config.load(tmp_path, {}))]
    assert [warning in each for each in said] == ([True] if warning else [])
