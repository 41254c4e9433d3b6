## The application's settings

application-endpoint = No command or tap will reach the bot, since Discord sends them to the application's Interactions Endpoint URL. Empty that box at { $portal }/information
application-code-grant = The invite link will not work while Requires OAuth2 Code Grant is on. Turn it off at { $portal }/bot
application-no-guild-install = The bot cannot be added to a server while Guild Install is off. Turn it on at { $portal }/installation
application-user-install = User Install is on, but whoever adds the app to their own account gets no commands. Turn it off at { $portal }/installation
application-link-without-bot = Discord's own install link adds the commands without the bot, which then cannot deal. Invite it with the link that is printed here, and set Install Link to None at { $portal }/installation
application-link-without-permissions = Discord's own install link does not ask for View Channel and Send Messages, so the bot may be unable to deal. Invite it with the link that is printed here, and set Install Link to None at { $portal }/installation

## Connecting

setup-right-click = Nothing was pasted: Ctrl+V does not work in this window. Right-click once to paste, then press Enter.
bad-certificate =
    Discord's certificate could not be verified. ({ $cause })
    { $platform ->
        [darwin] Python from python.org has no root certificates until you open its folder in Applications and double-click "Install Certificates.command".
        [win32] Open https://discord.com in Edge once, so that Windows fetches the root certificate.
       *[other] Install or update the system's ca-certificates package.
    }
    A wrong date on this machine, or a proxy or virus scanner that reads HTTPS, has the same effect.
