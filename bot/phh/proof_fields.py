"""A deal's proof as PHH user fields, which other tools ignore."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from bot.fair.hashing import POSITIONS, VERSION
from bot.fair.proof import Proof
from bot.fair.sealed_deck import SALT_BYTES, Cut
from bot.phh.reasons import HistoryReason, excerpt
from bot.poker.refusal import Refusal

_PREFIX = "_fair_"
_Hash = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^[0-9a-fA-F]{64}$")]
_Salt = Annotated[
    str,
    StringConstraints(strip_whitespace=True, to_lower=True, pattern=rf"^[0-9a-fA-F]{{{2 * SALT_BYTES}}}$"),
]
_Id = Annotated[int, Field(ge=0, lt=2**63)]


class _Cut(BaseModel):
    player: str = ""
    text: Annotated[str, StringConstraints(min_length=1)] | None = None
    hash: _Hash


class _Fields(BaseModel):
    version: Annotated[int, Field(ge=1, le=VERSION)]
    table: _Id
    deal: _Id
    seal: _Hash
    cuts: list[_Cut]
    hashes: Annotated[list[_Hash], Field(min_length=len(POSITIONS), max_length=len(POSITIONS))]
    salts: dict[Annotated[int, Field(ge=0, lt=len(POSITIONS))], _Salt]


@dataclass(frozen=True, slots=True)
class WrittenProof:
    proof: Proof
    cut_by: tuple[str, ...]  # a name for each cut


def proof_fields(written: WrittenProof) -> dict[str, object]:
    proof = written.proof
    cuts = [
        {"player": name, **({"text": cut.text} if cut.text else {}), "hash": cut.hash}
        for name, cut in zip(written.cut_by, proof.cuts, strict=True)
    ]
    fields = {
        "version": VERSION,
        "table": str(proof.table_id),  # too large for a reader that keeps numbers in floating point
        "deal": proof.deal,
        "seal": proof.seal,
        "cuts": cuts,
        "hashes": proof.hashes,
        "salts": dict(proof.salts),
    }
    return {_PREFIX + name: value for name, value in fields.items()}


def read_proof(table: Mapping[str, object]) -> WrittenProof | None:
    """None for a hand that has none. Raises `Refusal`, naming the first field that is wrong."""
    spelt = {name.strip().lower(): value for name, value in table.items()}
    own = {name.removeprefix(_PREFIX): value for name, value in spelt.items() if name.startswith(_PREFIX)}
    if not own:
        return None
    try:
        fields = _Fields.model_validate(own)
    except ValidationError as error:
        raise _refusal_for(error) from None
    cuts = tuple(Cut(cut.hash, cut.text or "") for cut in fields.cuts)
    proof = Proof(fields.table, fields.deal, fields.seal, tuple(fields.hashes), cuts, fields.salts)
    return WrittenProof(proof, tuple(cut.player for cut in fields.cuts))


def _refusal_for(error: ValidationError) -> Refusal:
    first = error.errors()[0]
    field = _PREFIX + ".".join(excerpt(part) for part in first["loc"] if part != "[key]")
    if first["type"] == "missing":
        return Refusal(HistoryReason.MISSING_FIELD, field=field)
    return Refusal(
        HistoryReason.BAD_PROOF_FIELD, field=field, value=excerpt(first["input"]), cause=first["msg"]
    )
