import re
from pathlib import Path

import cogs


def test_no_cog_opens_a_transaction_or_writes_the_log():
    writing = re.compile(r"\.transaction\(|dry_run\(|admin_log\.(write|note)|also=")
    sources = list(Path(cogs.__file__).parent.rglob("*.py"))
    assert sources
    assert [each.name for each in sources if writing.search(each.read_text(encoding="utf-8"))] == []
