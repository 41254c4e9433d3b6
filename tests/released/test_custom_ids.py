"""Every shape of id that a release has posted. Each must go on meaning what it meant."""

import pytest

from bot.opponents.levels import Level
from bot.poker.actions import Intent
from bot.poker.games import Game
from bot.storage.league.strikes import Struck
from bot.table.decisions import Plan
from bot.table.settings import Lineup
from bot.ui.controls import admin, calls, events, help, league, questions, records, table
from bot.ui.controls.control import read_any

SETUP_PARTS = (
    "channel game stakes clock language zone hosts league main advanced structure preset bring_in_tie"
    " board_tie time_bank open_sit_and_gos"
)
POSTED = {
    "act:1:2:3:call:0": table.TakeAction(1, 2, 3, Intent.CALL, 0),
    "act:1:2:3:fold:0": table.TakeAction(1, 2, 3, Intent.FOLD, 0),
    "act:1:2:3:raise:40": table.TakeAction(1, 2, 3, Intent.RAISE, 40),
    "sure:1:2:3:raise:40": table.ConfirmAction(1, 2, 3, Intent.RAISE, 40),
    "ask:1:2:3": table.AskAmount(1, 2, 3),
    "amount:1:2:3": table.AmountForm(1, 2, 3),
    "time:1:2:3": table.UseTime(1, 2, 3),
    "queue:1:2:3:10:call": table.QueueAction(1, 2, 3, 10, Plan.CALL),
    "queue:1:2:3:10:check-fold": table.QueueAction(1, 2, 3, 10, Plan.CHECK_FOLD),
    "queue:1:2:3:10:fold": table.QueueAction(1, 2, 3, 10, Plan.FOLD),
    "queue:1:2:3:10:": table.QueueAction(1, 2, 3, 10, None),
    "cards": table.MyCards(),
    "cards:button-ahead-pot": table.MyCards("button-ahead-pot"),
    "more": table.More(),
    "hint": table.AskHint(),
    "skip:1:2": table.SkipResult(1, 2),
    "show:1:2": table.ShowHand(1, 2),
    "pick:1:2": table.ChooseGame(1, 2),
    "play": table.PlayNow(),
    "join:1": table.JoinTable(1),
    "cash:0:": table.JoinCashTable(0, None),
    "cash:300:razz": table.JoinCashTable(300, Lineup.RAZZ),
    "ante:1": table.DealMeIn(1),
    "sitout:1": table.SitOut(1),
    "rebuy:1": table.BuyMore(1),
    "rebuy:1:0": table.BuyMore(1, 0),
    "rebuy:1:250": table.BuyMore(1, 250),
    "rebuy:1:250:150": table.BuyAmount(1, 250, 150),
    "leave:1": table.LeaveTable(1),
    "moveseat:1:1": table.MoveSeat(1, moving=True),
    "moveseat:1:0": table.MoveSeat(1, moving=False),
    "second:1": table.OpenSecondTable(1),
    "practice": table.Practise(),
    "again:stud:3:easy": table.PlayAgain(Lineup.STUD, 3, Level.EASY),
    "lessons:1": table.ShowLessons(),
    "lessons:0": table.HideLessons(),
    "callplayers:1": table.CallForPlayers(1),
    "invite:1": table.Invite(1),
    "callplayers": table.CallForPlayers(),
    "callin": calls.EnterCall(),
    "callin:1800000000": calls.EnterCall(1_800_000_000),
    "callout": calls.LeaveCall(),
    "calllater": calls.AskCallTime(),
    "calltime": calls.CallTime(),
    "callhours": calls.CallHours(),
    "callsize": calls.CallSize(),
    "invitations:0": calls.ChooseInvitations(on=False),
    "calls:1": table.ChoosePings(on=True),
    "calls:0": table.ChoosePings(on=False),
    "register:1": events.Register(1),
    "withdraw:1": events.LeaveTournament(1),
    "quit:1": events.QuitFromSeat(1),
    "start:1": events.StartTournament(1),
    "standings:1": events.ShowStandings(1),
    "standings:1:2": events.TurnStandings(1, 2),
    "myseat:1": events.MySeat(1),
    "propose:1": events.ProposeSplit(1),
    "vote:1:2:1": events.VoteOnSplit(1, 2, agrees=True),
    "vote:1:2:0": events.VoteOnSplit(1, 2, agrees=False),
    "signup:1": events.SignUpForNight(1),
    "nightplay:1": events.PlayAtNight(1),
    "weeklypings:0": events.ChooseWeeklyPings(False),
    "resumeseries:1": events.ResumeSeries(1),
    "signoff:1": events.SignOff(1),
    "calloff:1": events.CallOff(1),
    "tables:2": events.ListTables(2),
    "askrerun:1": events.AskRunAgain(1),
    "rerun:1": events.RunAgainForm(1),
    "manage:1": events.Manage(1),
    "askedit:1:edit": events.AskEdit(1),
    "askedit:1:stakes": events.AskNightStakes(1),
    "manage:1:edit": events.EditForm(1),
    "manage:1:stakes": events.NightStakesForm(1),
    "manage:1:game": events.ChooseNightGame(1),
    "manage:1:structure": events.ChooseNightStructure(1),
    "manage:1:role": events.ChoosePingRole(1),
    "manage:1:skip": events.SkipThisWeek(1),
    "manage:1:close": events.CloseNight(1),
    "board:season:2:1": league.ShowLeaderboard("season", 2, points=True),
    "boardcsv:all-time:2:0": league.DownloadLeaderboard("all-time", 2, points=False),
    "askleague:name": league.AskSeasonName(),
    "askleague:table": league.AskPointsTable(),
    "askleague:change": league.AskPointsChange(),
    "league:name:2": league.SeasonNameForm(2),
    "league:table:2": league.PointsTableForm(2),
    "league:change:2:77:Ann: the third": league.PointsChangeForm(2, 77, "Ann: the third"),
    "podium:2": league.PostPodium(2),
    "strikes:1": league.ListStrikes(1),
    "unstrike:player:7:2": league.UndoStrike(Struck.PLAYER, 7, 2),
    "history:1": records.ListHands(1),
    "hand:12:1": records.TellHand(12, 1),
    "share:12": records.ShareHand(12),
    "download:0": records.DownloadHands(0),
    "review:0:12": records.ReviewHand(0, 12),
    "study:0:12:3": records.StepThrough(0, 12, 3),
    "study:0:12:-1": records.StepThrough(0, 12, -1),
    "study:0:12:review": records.StepToReview(0, 12),
    "leaks": records.FindLeaks(),
    "results": records.ChooseResults(),
    "results:1": records.ShowResults(1),
    "results:1:2": records.ShowResults(1, 2),
    "csv:1": records.DownloadResults(1),
    "askcut:0012": records.AskCut("0012"),
    "askcut:0012:0034": records.AskCut("0012", "0034"),
    "cut:0012": records.CutForm("0012"),
    "cut:0012:0034": records.CutForm("0012", "0034"),
    "proof": records.DownloadPracticeHand(),
    "mydata": records.DownloadMyData(),
    "forget": records.ForgetMe(),
    "setup": admin.OpenSetup(),
    "setup:trial": admin.TrySetup(),
    "trial:tap": admin.TryTap(),
    **{f"setup:{part}": admin.UseSetup(admin.SetupPart(part)) for part in SETUP_PARTS.split()},
    "games:5:0": admin.OpenGameList(5, 0),
    "games:5:4:games": admin.ChooseGames(5, 4),
    "games:5:4:hands_each": admin.ChooseHandsEach(5, 4),
    "reset:5": admin.ResetChannel(5),
    "log:1": admin.TurnLog(1),
    "move:Europe/Oslo": admin.MoveAllEvents("Europe/Oslo"),
    "move:Europe/Oslo:some": admin.MoveSomeEvents("Europe/Oslo"),
    "help": help.ShowHelp(),
    **{f"help:{page}": help.ShowHelp(help.Page(page)) for page in ("guide", "players", "hosts", "admins")},
    "ranks:razz": help.ShowHandRanks(Game.RAZZ),
    "confirm:9:1": questions.Confirm(9, 1),
    "cancel:9": questions.GoBack(9),
}


async def test_each_posted_id_reaches_the_control_that_it_meant(club):
    handled = club.env.bot.router.handlers
    assert {posted: read_any(handled, f"stud:{posted}") for posted in POSTED} == POSTED
    assert read_any(handled, "stud:confirm:9") == questions.Confirm(9, 0)
    for unknown in ("stud:nothing", "other:join:1", "stud:join", "stud:join:one", "stud:manage:1:nothing"):
        assert read_any(handled, unknown) is None


@pytest.mark.parametrize("posted", POSTED)
def test_each_control_is_written_as_it_was(posted):
    assert POSTED[posted].custom_id == f"stud:{posted}"
