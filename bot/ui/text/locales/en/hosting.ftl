## A host who has a stake

refused-host-has-entered = You have entered this tournament yourself, so that is for an admin to do, or a host who has not.
refused-host-could-re-enter = You could still re-enter this tournament, so an admin or another host must finish it.
refused-too-little-notice = You have entered this tournament yourself, so the others must have { $minutes } minutes' notice. Give it a new time under **Manage**, or ask an admin.
