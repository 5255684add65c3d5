# Model-written and model-labelled.
- language: en
  chunks:
  - |-
    Restoring a Ledgerline database

    1. Stop the workers: `systemctl stop ledgerline-worker`. Leave the web service running so that it can show the maintenance page.
    2. Verify the dump:
    ```bash
    llctl verify /var/backups/ledgerline/nightly.dump
    ```
    3. Restore it into the staging schema:
    ```bash
    llctl restore --schema staging --jobs 4 /var/backups/ledgerline/nightly.dump
    ```
    4. Compare row counts with `llctl diff staging live`.
    5. Run `llctl promote staging`, then start the workers again.

    The previous live schema is kept as `live_old` for 72 hours.
  questions:
  - question: "How do I restore the Ledgerline DB from last night's dump?"
    supported:
    - "llctl restore --schema staging --jobs 4 /var/backups/ledgerline/nightly.dump"
    - "First shut down the workers with systemctl, but keep the web service up."
    - "Check the dump with llctl verify before you load it."
    - "Once you have compared the row counts, promote the staging schema and bring the workers back."
    - "The data goes into staging first, so it only becomes live when you promote it."
    unsupported:
    - "llctl restore --schema ⟦live⟧ --jobs 4 /var/backups/ledgerline/nightly.dump"
    - "Stop the ⟦web service⟧ so that the maintenance page is shown."
    - "Run llctl promote staging ⟦and then⟧ compare row counts with llctl diff staging live."
    - "⟦Drop the existing database to make room⟧ before you load the dump."
    - "Check the dump with llctl verify⟦, which also repairs damaged tables⟧."
  - question: "How long is the old schema kept?"
    supported:
    - "Three days"
    - "It stays available under the name live_old for 72 hours."
    - "The previous live schema is kept for 72 hours."
    unsupported:
    - "⟦Four⟧ days"
    - "The previous ⟦staging⟧ schema is kept as live_old for 72 hours."
    - "You have 72 hours⟦, after which it moves to the tape archive⟧."
- language: en
  chunks:
  - |-
    Writing the Corvane installer to a USB stick

    Run `lsblk` to identify the drives. On our standard workstations /dev/sda is the system disk and the stick appears as /dev/sdb. The stick must hold at least 8 GB; everything on it will be erased.

    ```sh
    sudo umount /dev/sdb1
    sudo dd if=corvane-12.iso of=/dev/sdb bs=4M status=progress
    sync
    ```

    Write to the whole device, not to a partition. Wait for `sync` to return before pulling the stick.
  - |-
    Booting the installer

    Plug the stick into a rear port and press F12 at power-on to open the boot menu. F2 opens the firmware setup. Secure Boot can stay enabled.
  questions:
  - question: "how to make the install stick"
    supported:
    - "sudo dd if=corvane-12.iso of=/dev/sdb bs=4M"
    - "Unmount /dev/sdb1, then use dd to copy the ISO onto /dev/sdb."
    - "You need a stick of 8 GB or more, and you will lose whatever is stored on it."
    - "Don't remove it until sync has finished."
    - "Use lsblk to see which drive is which."
    unsupported:
    - "sudo dd if=corvane-12.iso of=⟦/dev/sda⟧ bs=4M"
    - "sudo dd if=corvane-12.iso of=⟦/dev/sdb1⟧ bs=4M status=progress"
    - "Unmount /dev/sdb1, ⟦format it as FAT32,⟧ then use dd to copy the ISO onto /dev/sdb."
    - "Write to ⟦a partition, not to the whole device⟧."
    - "⟦Compare the image's SHA-256 checksum with the one on the download page.⟧"
  - question: "Do I have to turn off Secure Boot?"
    supported:
    - "No"
    - "No, you can leave it on and just press F12 at power-on to get the boot menu."
    - "Secure Boot can stay enabled."
    unsupported:
    - "⟦Yes⟧"
    - "No, you can leave it on and just press ⟦F2⟧ at power-on to get the boot menu."
    - "It can stay enabled⟦ because the image is signed by the vendor⟧."
- language: en
  chunks:
  - |-
    Setting up Tunnelo VPN on a laptop

    1. Install Tunnelo from the Software Kiosk. Admin rights are not required.
    2. Open Settings > Profiles > Import and select `office.tnl` from the share `\\files\it\vpn`.
    3. Sign in with your short user name (not your email address).
    4. Confirm the push message on your phone within 60 seconds.

    The default transport is UDP 4501. In hotels that block UDP, go to Settings > Network and tick "TCP fallback", which uses port 443. Sessions end after 10 hours, or after 30 minutes without traffic.
  questions:
  - question: "Wie richte ich das VPN ein?"
    supported:
    - "Installieren Sie Tunnelo aus dem Software Kiosk; Administratorrechte brauchen Sie dafür nicht."
    - "Importieren Sie danach unter Settings > Profiles > Import die Datei office.tnl."
    - "Für die Bestätigung auf dem Handy haben Sie eine Minute Zeit."
    - "Melden Sie sich mit dem kurzen Benutzernamen an."
    unsupported:
    - "Importieren Sie danach unter Settings > ⟦Network⟧ > Import die Datei office.tnl."
    - "Melden Sie sich mit Ihrer ⟦E-Mail-Adresse⟧ an."
    - "Installieren Sie Tunnelo aus dem Software Kiosk⟦ und schalten Sie vorher den Virenscanner ab⟧."
    - "Zum Schluss ⟦tippen Sie den sechsstelligen Code aus der SMS ein⟧."
  - question: "Was mache ich, wenn das Hotel UDP sperrt?"
    supported:
    - "TCP fallback aktivieren"
    - "Setzen Sie unter Settings > Network den Haken bei TCP fallback, dann läuft die Verbindung über Port 443."
    unsupported:
    - "Setzen Sie unter Settings > Network den Haken bei TCP fallback, dann läuft die Verbindung über Port ⟦4501⟧."
    - "⟦Den Handy-Hotspot nutzen⟧"
  - question: "Wann wird die Verbindung getrennt?"
    supported:
    - "Nach zehn Stunden oder nach einer halben Stunde ohne Datenverkehr."
    - "Eine Sitzung dauert höchstens 10 Stunden."
    unsupported:
    - "Nach ⟦30 Stunden oder nach 10 Minuten⟧ ohne Datenverkehr."
    - "Eine Sitzung endet nach 10 Stunden⟦, kurz vorher erscheint eine Warnung⟧."
- language: en
  chunks:
  - |-
    Renewing the TLS certificate on Portico proxies

    Copy the new certificate to /etc/portico/tls/site.crt and the key to /etc/portico/private/site.key. The certificate file must contain the server certificate first, followed by the intermediate.

    ```bash
    chown root:portico /etc/portico/private/site.key
    chmod 640 /etc/portico/private/site.key
    portico check -c /etc/portico/portico.conf
    systemctl reload portico
    ```

    A reload keeps open connections; a restart drops them. Always do the standby node (px2) first and the active node (px1) afterwards.
  questions:
  - question: "What are the steps to swap the cert?"
    supported:
    - "chmod 640 /etc/portico/private/site.key"
    - "Put the key in /etc/portico/private and the certificate in /etc/portico/tls."
    - "Make root the owner of the key file and portico its group."
    - "In site.crt, the intermediate comes after the server certificate."
    - "Run portico check on the config file and then reload the service."
    unsupported:
    - "chmod ⟦644⟧ /etc/portico/private/site.key"
    - "Copy the ⟦key⟧ to /etc/portico/tls/site.crt."
    - "The certificate file must contain ⟦the intermediate first, followed by the server certificate⟧."
    - "Run portico check on the config file⟦, delete the old keys from the backup server⟧ and then reload the service."
  - question: "Will users get disconnected?"
    supported:
    - "No, not if you reload, because only a restart drops open connections."
    unsupported:
    - "No, a ⟦restart⟧ keeps open connections."
    - "⟦Yes, for about five seconds.⟧"
  - question: "Which node goes first?"
    supported:
    - "px2"
    - "Always begin with the standby and finish with the active node, px1."
    unsupported:
    - "⟦px1⟧"
    - "Always do the standby node ⟦(px1)⟧ first and the active node afterwards."
- language: en
  chunks:
  - |-
    Autoclave SV-40: running a cycle

    1. Fill the reservoir with deionised water up to the MAX mark. Never use tap water.
    2. Loosen bottle caps by half a turn and place bottles in the steel tray.
    3. Put a strip of indicator tape on each item.
    4. Choose the program:
    P1 Instruments: 134 °C, 5 min
    P2 Liquids: 121 °C, 20 min
    P3 Waste: 121 °C, 45 min
    5. Open the door only when the gauge reads zero and the display shows less than 80 °C. Wear heat gloves and a face shield.
    6. Enter the cycle number in the logbook.
  questions:
  - question: "Which program for liquids?"
    supported:
    - "P2"
    - "Liquids run for 20 minutes at 121 °C."
    - "Use P2, which is as hot as the waste program but shorter."
    unsupported:
    - "⟦P3⟧"
    - "Liquids run for 20 minutes at ⟦134⟧ °C."
    - "Use P2⟦, which can take up to five litres per load⟧."
  - question: "How do I load and unload it?"
    supported:
    - "Loosen the caps by half a turn and stand the bottles in the steel tray."
    - "Every item gets a piece of indicator tape."
    - "Keep the door shut until the gauge is at zero and the temperature is below 80 °C, and protect your hands and face when you open it."
    unsupported:
    - "⟦Tighten⟧ the caps by half a turn and stand the bottles in the steel tray."
    - "Open the door when the gauge reads zero ⟦or⟧ the display shows less than 80 °C, whichever comes first."
    - "⟦Let everything cool on the bench for half an hour⟧ and then write the cycle number in the logbook."
  - question: "Can I fill it with tap water?"
    supported:
    - "No, only deionised water goes in the reservoir."
    - "Never use tap water."
    unsupported:
    - "⟦Yes, tap water is fine⟧ up to the MAX mark."
    - "No, use deionised water and fill it to the ⟦MIN⟧ mark."
- language: en
  chunks:
  - |-
    Rolling back a release with shipit

    List the last releases with `shipit history --app checkout`. Then roll back:

    ```
    shipit rollback --app checkout --to r418 --env prod
    ```

    Without `--to`, shipit goes back exactly one release. `--dry-run` prints the plan and changes nothing. `--wait` blocks until all instances are healthy (timeout 300 s).

    A rollback does not undo database migrations. If the bad release contained one, call the DBA on duty before rolling back. Afterwards, post the release number in #deploys and freeze the pipeline with `shipit lock --app checkout`.
  questions:
  - question: "How do I roll checkout back to r418?"
    supported:
    - "shipit rollback --app checkout --to r418 --env prod"
    - "You can preview what would happen by adding --dry-run."
    - "When that is done, announce the release number in #deploys and lock the pipeline."
    - "Add --wait if you want the command to block until every instance is healthy, for five minutes at most."
    - "If you leave out --to, it just returns to the preceding release."
    unsupported:
    - "shipit ⟦history⟧ --app checkout --to r418 --env prod"
    - "shipit rollback --app checkout --to r418 --env prod ⟦--force⟧"
    - "⟦--wait⟧ prints the plan and changes nothing."
    - "When that is done, announce the release number in #deploys and ⟦unlock⟧ the pipeline."
    - "If you leave out --to, it just returns to the ⟦last release that passed its health checks⟧."
  - question: "Does a rollback revert migrations?"
    supported:
    - "No, it doesn't, so talk to the on-duty DBA first if the faulty release had one."
    - "No."
    - "Database migrations are not undone by a rollback."
    unsupported:
    - "⟦Yes, a rollback undoes⟧ database migrations."
    - "No, call the DBA on duty ⟦after⟧ rolling back if the bad release contained one."
    - "No, ⟦you have to revert them yourself with shipit migrate down⟧."
- language: en
  chunks:
  - |-
    Log rotation for Harbinger

    Edit /etc/harbinger/logging.yml:

    ```yaml
    access_log:
      path: /var/log/harbinger/access.log
      max_size_mb: 200
      keep: 14
      compress: true
    audit_log:
      path: /srv/audit/harbinger.log
      max_size_mb: 50
      keep: 90
      compress: false
    ```

    `keep` is the number of rotated files. Apply changes with `harbctl reload`; no restart is needed. To rotate at once, run `harbctl rotate access` or `harbctl rotate audit`. Audit files must never be deleted by hand.
  questions:
  - question: "How is the access log rotated?"
    supported:
    - "It rolls over at 200 MB, and 14 old files are retained."
    - "Rotated access logs are compressed, unlike the audit logs."
    - "To trigger a rotation right away, run harbctl rotate access."
    unsupported:
    - "It rolls over at 200 MB, and ⟦90⟧ old files are retained."
    - "Rotated access logs are kept for 14 ⟦days⟧."
    - "To rotate the access log at once, run harbctl ⟦reload⟧."
  - question: "Where is the audit log?"
    supported:
    - "/srv/audit/harbinger.log"
    - "You'll find it in the /srv/audit directory."
    unsupported:
    - "⟦/var/log/harbinger/audit.log⟧"
    - "It is written to /srv/audit/harbinger.log⟦, which only root can read⟧."
  - question: "How do I change the size limit?"
    supported:
    - "Set max_size_mb in /etc/harbinger/logging.yml and then run harbctl reload."
    - "You don't have to restart anything."
    - "Each of the two logs has its own max_size_mb value, currently 200 for access and 50 for audit."
    unsupported:
    - "Set ⟦keep⟧ in /etc/harbinger/logging.yml to the size you want and then run harbctl reload."
    - "⟦A restart is needed⟧ to apply changes."
    - "Each of the two logs has its own max_size_mb value, currently ⟦50 for access and 200 for audit⟧."
- language: en
  chunks:
  - |-
    Goods receipt at dock 2

    1. Chock the trailer wheels before lowering the dock plate.
    2. Compare the seal number with the delivery note. If it differs, do not unload; call the shift lead.
    3. For chilled goods, probe one pallet at the front and one at the rear. Reject the load if either is above 7 °C.
    4. Count the pallets and scan each label with the handheld (Inbound > Receive).
    5. Photograph damaged cartons, note them on the delivery note and have the driver countersign. Move them to lane Q.

    Chilled goods must be in the cold store within 20 minutes of unloading; dry goods are put away by the end of the shift.
  questions:
  - question: "What do I do with damaged cartons?"
    supported:
    - "Take pictures, record the damage on the delivery note and get the driver's signature on it."
    - "They go to lane Q."
    - "Photograph them and move them to lane Q."
    unsupported:
    - "Note them on the delivery note and have the ⟦shift lead⟧ countersign."
    - "They go ⟦back on the trailer⟧."
    - "Photograph them and move them to lane Q⟦, where the supplier collects them weekly⟧."
  - question: "Who do I call if the seal number is wrong?"
    supported:
    - "The shift lead"
    - "Leave the goods on the trailer and contact the shift lead."
    unsupported:
    - "⟦The carrier's dispatcher⟧"
    - "If the seal number differs, ⟦unload⟧ and call the shift lead."
  - question: "How are chilled deliveries handled?"
    supported:
    - "Measure the temperature of two pallets, one at each end of the load."
    - "A single reading over 7 °C is enough to refuse the delivery."
    - "After unloading you have 20 minutes to get them into the cold store."
    unsupported:
    - "Reject the load ⟦only if both pallets are⟧ above 7 °C."
    - "Chilled goods must be in the cold store ⟦by the end of the shift⟧."
    - "Measure the temperature of ⟦three pallets, one at each end of the load and one in the middle⟧."
- language: en
  chunks:
  - |-
    SSH access through the jump host

    Generate a key on your own laptop and protect it with a passphrase:

    ```bash
    ssh-keygen -t ed25519 -f ~/.ssh/id_norvik
    ```

    Upload `~/.ssh/id_norvik.pub` under Portal > My Account > Keys. Never upload or share the private key. New keys are distributed every 15 minutes and expire after one year.

    Add this to ~/.ssh/config:

    ```
    Host *.lab.example
      ProxyJump gate.example:2222
      IdentityFile ~/.ssh/id_norvik
      ForwardAgent no
    ```

    RSA keys are no longer accepted.
  questions:
  - question: "How do I get SSH access to the lab servers?"
    supported:
    - "ssh-keygen -t ed25519 -f ~/.ssh/id_norvik"
    - "Create an ed25519 key with a passphrase on your laptop."
    - "Then add the .pub file in the portal, under My Account > Keys."
    - "In your SSH config, route the lab hosts through gate.example on port 2222 and leave agent forwarding off."
    - "It may take up to a quarter of an hour for a new key to be distributed."
    - "IdentityFile ~/.ssh/id_norvik"
    unsupported:
    - "ssh-keygen -t ⟦rsa⟧ -f ~/.ssh/id_norvik"
    - "Upload ⟦~/.ssh/id_norvik⟧ under Portal > My Account > Keys."
    - "Generate a key on ⟦the jump host⟧ and protect it with a passphrase."
    - "ForwardAgent ⟦yes⟧"
    - "In your SSH config, route the lab hosts through gate.example on port ⟦22⟧ and leave agent forwarding off."
    - "⟦Your team lead has to approve the key before it can be used.⟧"
  - question: "Do keys expire?"
    supported:
    - "Yes, after twelve months."
    - "Yes, a key is only valid for one year."
    unsupported:
    - "⟦No, keys never expire.⟧"
    - "Yes, they expire after one year⟦, and the portal emails you a reminder⟧."
- language: en
  chunks:
  - |-
    Growing the data volume on a Quarry node

    1. Take a snapshot in the hypervisor console.
    2. Attach the new disk. It shows up as /dev/vdc (/dev/vda holds the OS, /dev/vdb the existing data).
    3. Run:
    ```bash
    pvcreate /dev/vdc
    vgextend vg_data /dev/vdc
    lvextend -l +100%FREE /dev/vg_data/quarry
    xfs_growfs /srv/quarry
    ```
    4. Check the result with `df -h /srv/quarry`.
    5. Delete the snapshot within 48 hours.

    The volume stays mounted throughout and no reboot is needed. It cannot be shrunk later.
  questions:
  - question: "Wie vergrößere ich das Datenvolume?"
    supported:
    - "pvcreate /dev/vdc"
    - "Legen Sie zuerst in der Hypervisor-Konsole einen Snapshot an."
    - "Nehmen Sie die neue Platte mit vgextend in vg_data auf und erweitern Sie dann das Volume mit lvextend."
    - "Danach lassen Sie das Dateisystem mit xfs_growfs /srv/quarry wachsen."
    - "Der Snapshot muss binnen zwei Tagen wieder weg."
    unsupported:
    - "pvcreate ⟦/dev/vdb⟧"
    - "Führen Sie ⟦zuerst xfs_growfs und danach lvextend⟧ aus."
    - "Danach ⟦formatieren Sie das Volume mit mkfs.xfs neu⟧ und prüfen das Ergebnis mit df -h."
    - "lvextend -l +100%FREE ⟦/dev/vda⟧"
    - "Der Snapshot ⟦wird nach zwei Tagen automatisch gelöscht⟧."
  - question: "Geht das im laufenden Betrieb?"
    supported:
    - "Ja"
    - "Ja, das Volume bleibt die ganze Zeit eingehängt, und ein Neustart entfällt."
    - "Ein Reboot ist nicht nötig, allerdings lässt sich das Volume später nicht mehr verkleinern."
    unsupported:
    - "⟦Nein⟧"
    - "⟦Nein, Sie müssen /srv/quarry vorher aushängen.⟧"
    - "Ja, das Volume bleibt die ganze Zeit eingehängt und ⟦lässt sich später auch wieder verkleinern⟧."
- language: en
  chunks:
  - |-
    Adding a shared mailbox in Postwise

    Desktop app: choose File > Accounts > Delegation > Add, type the mailbox name and restart Postwise.
    Web app: right-click Folders and choose "Open shared mailbox". No restart is needed.
    Mobile app: shared mailboxes are not supported.

    Access is granted by the mailbox owner, not by the service desk, and takes up to two hours to become active.
  - |-
    Sending from a shared mailbox

    In a new message, enable Options > Show From and pick the shared address. This needs the separate "Send as" permission. Sent messages are stored in your personal Sent folder.
  questions:
  - question: "How do I add a shared mailbox?"
    supported:
    - "On the desktop, go to File > Accounts > Delegation > Add and enter its name."
    - "In the web app, right-click Folders and choose Open shared mailbox."
    - "Only the desktop app needs a restart afterwards; the web app does not."
    - "Ask the mailbox's owner for access, and allow up to two hours for it to work."
    unsupported:
    - "In the ⟦web app⟧, choose File > Accounts > Delegation > Add and type the mailbox name."
    - "Ask the ⟦service desk⟧ for access, and allow up to two hours for it to work."
    - "Type the mailbox name ⟦and its password⟧ and restart Postwise."
    - "On the desktop, go to ⟦Tools > Options⟧ > Delegation > Add and enter its name."
  - question: "Does it work on my phone?"
    supported:
    - "No, the mobile app can't handle shared mailboxes."
    unsupported:
    - "⟦Yes, shared mailboxes are supported⟧ in the mobile app."
  - question: "Where do mails I send from the shared address end up?"
    supported:
    - "Your own Sent folder"
    - "Sent messages are stored in your personal Sent folder."
    - "Anything you send that way, which requires the Send as permission, is filed with your own sent mail."
    unsupported:
    - "⟦The shared mailbox's⟧ Sent folder"
    - "They are stored in your personal Sent folder⟦ and copied to the mailbox owner⟧."
    - "Anything you send that way, which requires ⟦no extra permission⟧, is filed with your own sent mail."
- language: en
  chunks:
  - |-
    Changing the blade on the Ferrox BS-310 band saw

    Switch off the main isolator and secure it with your personal padlock. Wear cut-resistant gloves.

    1. Open both wheel covers.
    2. Turn the tension wheel anticlockwise until the blade is slack.
    3. Lift the blade off the drive wheel first, then off the idler wheel.
    4. Brush the chips from the guides. Do not use compressed air.
    5. Fit the new blade with the teeth pointing towards the fixed jaw.
    6. Tension until the pointer is in the green field and close the covers.

    Remove the padlock and let the saw idle for two minutes. Make the first five cuts at half feed.
  questions:
  - question: "How do I take the old blade off?"
    supported:
    - "Start by isolating the saw and locking the switch with your own padlock."
    - "Turn the tension wheel anticlockwise until the blade is slack."
    - "With both covers open and the tension released, take it off the drive wheel and then the idler."
    unsupported:
    - "Turn the tension wheel ⟦clockwise⟧ until the blade is slack."
    - "Lift the blade off the ⟦idler wheel first, then off the drive wheel⟧."
    - "Start by isolating the saw⟦, draining the coolant⟧ and locking the switch with your own padlock."
  - question: "Can I blow the chips out with compressed air?"
    supported:
    - "No, use a brush."
    - "No, the guides have to be brushed clean instead."
    unsupported:
    - "⟦Yes, at low pressure.⟧"
    - "No, ⟦because it forces chips into the bearings⟧."
  - question: "What do I do after fitting the new blade?"
    supported:
    - "Tighten it until the pointer reaches the green field, then shut the covers."
    - "Run the saw without cutting for two minutes."
    - "Halve the feed for the first five cuts."
    unsupported:
    - "Let the saw idle for ⟦five⟧ minutes."
    - "Make the first five cuts at ⟦full⟧ feed."
    - "Tighten it until the pointer reaches the green field, then ⟦spray it with cutting oil and⟧ shut the covers."
- language: en
  chunks:
  - |-
    Freeing disk space on build agents

    When the "disk above 90%" alert fires, first take the agent out of the pool:

    ```
    forge agent drain <name>
    ```

    Wait until running jobs have finished, then clean up:

    ```
    forge cache prune --older-than 7d
    rm -rf /var/lib/forge/tmp/*
    ```

    Do not touch /var/lib/forge/state, which holds the agent's registration. Return the agent with `forge agent resume <name>`. If usage is still above 75%, open a ticket with the Platform team for a larger disk.
  questions:
  - question: "Build agent disk is full, what now?"
    supported:
    - "Drain the agent first and let its current jobs finish."
    - "rm -rf /var/lib/forge/tmp/*"
    - "Use forge cache prune to clear out cache entries more than a week old."
    - "Afterwards, put it back in the pool with forge agent resume."
    - "If the disk is still over three quarters full, ask the Platform team for a bigger one by ticket."
    - "forge cache prune --older-than 7d"
    unsupported:
    - "rm -rf ⟦/var/lib/forge/*⟧"
    - "Drain the agent first and ⟦cancel its current jobs⟧."
    - "Take the agent out of the pool with forge agent ⟦resume⟧."
    - "Use forge cache prune to clear out cache entries ⟦less⟧ than a week old."
    - "Empty /var/lib/forge/tmp⟦ and /var/log⟧, then return the agent to the pool."
    - "⟦Remove unused container images as well, since they usually take up the most space.⟧"
  - question: "Do I have to keep the state directory?"
    supported:
    - "Yes, the agent's registration is stored there."
    - "Yes, leave /var/lib/forge/state alone."
    unsupported:
    - "⟦No, it can go once running jobs have finished.⟧"
    - "Yes, /var/lib/forge/state holds the agent's ⟦cache⟧."
- language: en
  chunks:
  - |-
    Upgrading Wikora from 5.x to 6.0

    You must be on 5.8 or later. Older installations have to upgrade to 5.8 first.

    1. Enable read-only mode: Administration > Maintenance > Read-only.
    2. Back up: `wikora backup --with-attachments -o /backup/pre6.tar`
    3. Disable all third-party plugins.
    4. Install the package: `apt install wikora=6.0.2`
    5. Migrate: `sudo -u wikora wikora migrate`. Do not run this as root.
    6. Rebuild the search index: `wikora reindex --all`
    7. Turn read-only mode off.

    Migration takes about 10 minutes per 50,000 pages. Downgrading is only possible by restoring the backup.
  questions:
  - question: "Do I need an intermediate upgrade from 5.4?"
    supported:
    - "Yes, you need to move to 5.8 first."
    - "Yes, the upgrade requires at least version 5.8."
    unsupported:
    - "⟦No, any 5.x installation can upgrade directly.⟧"
    - "Yes, you need to move to ⟦6.0.2⟧ first."
  - question: "What's the upgrade procedure?"
    supported:
    - "Switch the wiki to read-only and make a backup that includes the attachments."
    - "apt install wikora=6.0.2"
    - "Run the migration as the wikora user rather than as root."
    - "Third-party plugins have to be switched off before the new package is installed."
    unsupported:
    - "Run wikora migrate as ⟦root⟧."
    - "Rebuild the search index with wikora reindex --all ⟦before⟧ you migrate."
    - "wikora backup ⟦--without-attachments⟧ -o /backup/pre6.tar"
    - "Third-party plugins have to be switched off before the new package is installed⟦ and are re-enabled automatically afterwards⟧."
  - question: "How long will the migration take for 100,000 pages?"
    supported:
    - "About 20 minutes"
    - "Expect roughly 20 minutes, since it takes about 10 minutes per 50,000 pages."
    unsupported:
    - "About ⟦10⟧ minutes"
    - "Expect roughly 20 minutes⟦, or half that on SSD storage⟧."
- language: en
  chunks:
  - |-
    Calibrating the bench pH meter

    Calibrate every morning before the first measurement.

    1. Take the electrode out of the storage solution and rinse it with distilled water. Blot it dry; do not wipe.
    2. Press CAL and immerse it in pH 7.00 buffer (green). Wait for the check mark.
    3. Rinse, then repeat with pH 4.01 buffer (red). For alkaline samples use pH 10.01 (blue) instead.
    4. Read the slope. It must be between 95 and 102%. Otherwise soak the electrode in cleaning solution for 15 minutes and start again.

    Discard used buffer. Store the electrode in 3 M KCl, never in distilled water.
  questions:
  - question: "Wie kalibriere ich das pH-Meter?"
    supported:
    - "Spülen Sie die Elektrode mit destilliertem Wasser und tupfen Sie sie trocken."
    - "Drücken Sie CAL und beginnen Sie mit dem grünen Puffer (pH 7,00)."
    - "Bei alkalischen Proben nehmen Sie als zweiten Puffer den blauen statt des roten."
    - "Liegt die Steilheit nicht zwischen 95 und 102 %, kommt die Elektrode eine Viertelstunde in Reinigungslösung, und Sie fangen von vorn an."
    unsupported:
    - "Spülen Sie die Elektrode mit destilliertem Wasser und ⟦wischen⟧ Sie sie trocken."
    - "Drücken Sie CAL und beginnen Sie mit dem ⟦roten Puffer (pH 4,01)⟧."
    - "Gebrauchten Puffer ⟦gießen Sie in die Flasche zurück⟧."
    - "Liegt die Steilheit nicht zwischen 95 und 102 %, ⟦ist die Elektrode defekt und muss bei der Laborleitung neu bestellt werden⟧."
  - question: "Worin wird die Elektrode aufbewahrt?"
    supported:
    - "In 3 M KCl"
    - "Sie gehört in KCl-Lösung und nie in destilliertes Wasser."
    unsupported:
    - "In ⟦destilliertem Wasser⟧"
    - "Sie gehört in 3 M KCl⟦, das wöchentlich erneuert wird⟧."
  - question: "Wie oft muss kalibriert werden?"
    supported:
    - "Jeden Morgen"
    - "Einmal täglich, bevor zum ersten Mal gemessen wird."
    unsupported:
    - "Vor ⟦jeder⟧ Messung"
    - "Kalibriert wird jeden ⟦Abend nach der letzten⟧ Messung."
- language: en
  chunks:
  - |-
    Syncing project data to the archive

    ```bash
    mirra push /data/projects/ archive:/vault/projects/ --checksum --limit 40M
    ```

    Options:
    -n  list what would be copied, without copying
    -x PATTERN  skip matching files
    --checksum  compare contents instead of timestamps
    --limit  cap the bandwidth, in bytes per second
    --prune  delete files on the archive that no longer exist locally

    Always run with -n before using --prune. Between 08:00 and 18:00 the 40M limit is mandatory. An interrupted transfer continues where it stopped when you repeat the same command.
  questions:
  - question: "How do I copy my projects to the archive?"
    supported:
    - "mirra push /data/projects/ archive:/vault/projects/"
    - "Push /data/projects/ to /vault/projects/ on the archive with mirra, capping the bandwidth at 40M if you do it between 8 am and 6 pm."
    - "You can exclude files with -x and a pattern."
    - "If the transfer breaks off, just run it again and it will resume."
    unsupported:
    - "mirra push ⟦archive:/vault/projects/ /data/projects/⟧"
    - "You can exclude files with ⟦-n⟧ and a pattern."
    - "Between 08:00 and 18:00 the 40M limit is ⟦optional⟧."
    - "Push /data/projects/ to /vault/projects/ on the archive with mirra, ⟦which encrypts and compresses the files on the way⟧."
    - "Use --checksum to compare ⟦timestamps instead of contents⟧."
  - question: "What does --prune do?"
    supported:
    - "It deletes files on the archive that no longer exist locally."
    - "Whatever you have removed on your side gets removed from the archive too, so always do a trial run with -n first."
    unsupported:
    - "It deletes ⟦local files that no longer exist on the archive⟧."
    - "Whatever you have removed on your side gets removed from the archive too⟦, though you can recover it for 30 days⟧."
  - question: "Which flag does a dry run?"
    supported:
    - "-n"
    - "With -n, mirra only lists what it would copy."
    unsupported:
    - "⟦-x⟧"
- language: en
  chunks:
  - |-
    Replacing a failed disk in a Stonebay array

    A failed disk shows a steady amber LED. A blinking blue LED is the locator.

    1. Find the slot: `sbadm disks --failed`
    2. Turn on the locator: `sbadm locate --slot 7`
    3. Take the disk offline: `sbadm offline --slot 7`
    4. Pull the caddy, wait 30 seconds and insert the new disk. It must be the same size or larger.
    5. The rebuild starts by itself. Follow it with `sbadm status --watch`.

    Do not power down the array, and never pull a second disk during a rebuild. Old disks go in the locked bin in room 014; they are not returned to the vendor.
  questions:
  - question: "How do I replace the disk in slot 7?"
    supported:
    - "sbadm offline --slot 7"
    - "Run sbadm locate --slot 7 and look for the blinking blue light."
    - "After removing the caddy, wait half a minute before the replacement goes in."
    - "There is no need to start the rebuild yourself, and you can monitor it with sbadm status --watch."
    - "The new disk cannot be smaller than the old one."
    unsupported:
    - "Take the disk offline with sbadm ⟦locate⟧ --slot 7."
    - "⟦Power down the array,⟧ pull the caddy and insert the new disk."
    - "After removing the caddy, wait half ⟦an hour⟧ before the replacement goes in."
    - "⟦Start the rebuild with sbadm rebuild --slot 7⟧, and monitor it with sbadm status --watch."
    - "The new disk must be the same size or larger⟦ and from the same manufacturer⟧."
  - question: "How do I recognise a failed disk?"
    supported:
    - "Steady amber LED"
    unsupported:
    - "⟦Blinking⟧ amber LED"
  - question: "Do we send the old disk back?"
    supported:
    - "No, it goes in the locked bin in room 014."
    - "Old disks are not returned to the vendor."
    unsupported:
    - "⟦Yes, old disks are returned to the vendor.⟧"
    - "No, it goes in the locked bin in ⟦the server room and is shredded monthly⟧."
- language: en
  chunks:
  - |-
    Franking outgoing mail

    1. Switch on the Stampa 60 and enter your four-digit cost centre.
    2. Place the letter on the scale and choose Domestic or International.
    3. Feed envelopes face up, top edge against the guide. For items thicker than 8 mm, print a label instead.
    4. Put franked mail in the yellow crate by 15:30. Registered mail goes to reception by 14:00.

    Misprints: keep the envelope and put it in the red folder; Accounting claims the refund each quarter. When credit falls below 50 euros, tell the office manager. Private mail may not be franked, even against payment.
  questions:
  - question: "How do I frank a letter?"
    supported:
    - "Turn the machine on and key in your cost centre, which has four digits."
    - "Weigh the letter and select Domestic or International."
    - "Feed envelopes face up, with the top edge against the guide."
    - "Anything over 8 mm thick gets a printed label."
    unsupported:
    - "Feed envelopes face ⟦down⟧, with the top edge against the guide."
    - "Turn the machine on and key in your ⟦staff number⟧, which has four digits."
    - "Put franked mail in the ⟦red folder⟧ by 15:30."
    - "If it misprints, ⟦throw the envelope away and frank a new one⟧."
  - question: "What's the cutoff for registered mail?"
    supported:
    - "2 pm"
    - "It has to be at reception by 14:00, an hour and a half earlier than the deadline for ordinary mail."
    unsupported:
    - "⟦3:30 pm⟧"
    - "Registered mail goes ⟦in the yellow crate⟧ by 14:00."
  - question: "Can I frank a private letter if I pay for it?"
    supported:
    - "No, paying makes no difference."
    - "No, private mail may not be franked."
    unsupported:
    - "⟦Yes, private mail may be franked⟧ against payment."
    - "No, ⟦but reception sells stamps for private letters⟧."
- language: en
  chunks:
  - |-
    Local development setup for the Tallow API

    Requires Python 3.11 and a running container engine.

    ```bash
    git clone git@git.example:shop/tallow.git && cd tallow
    cp .env.sample .env
    make deps
    make db-up
    make seed
    make run
    ```

    `make db-up` starts the database on port 5544, and `make seed` loads 200 demo orders. The API listens on port 8090; set TALLOW_PORT in .env to change this. Never commit .env.

    `make db-reset` wipes the local database and seeds it again. `make test` runs the unit tests and needs no database.
  questions:
  - question: "How do I run Tallow locally?"
    supported:
    - "cp .env.sample .env"
    - "Clone the repository and create your .env by copying the sample file."
    - "Then run make deps, make db-up, make seed and make run, in that order."
    - "You'll need Python 3.11, and a container engine has to be running."
    unsupported:
    - "cp ⟦.env .env.sample⟧"
    - "Then run make deps, ⟦make seed, make db-up⟧ and make run, in that order."
    - "Clone the repository, create your .env by copying the sample file⟦, and fill in the production database password⟧."
    - "⟦Create and activate a virtual environment before installing the dependencies.⟧"
  - question: "Which port does the API use?"
    supported:
    - "8090"
    - "It listens on 8090 unless you override that with TALLOW_PORT."
    unsupported:
    - "⟦5544⟧"
    - "The API listens on port 8090; set TALLOW_PORT in ⟦the Makefile⟧ to change this."
  - question: "Can I run the unit tests without the database?"
    supported:
    - "Yes, make test works without one."
    - "Yes, the unit tests need no database."
    unsupported:
    - "⟦No, run make db-up first.⟧"
    - "Yes, make test ⟦wipes the local database and seeds it again⟧."
- language: en
  chunks:
  - |-
    Opening a port with wallctl

    Rules added without `--save` are lost at the next reboot.

    ```
    wallctl allow --zone internal --port 9200/tcp --from 10.20.0.0/16 --save
    wallctl apply --confirm-within 120
    ```

    After `apply`, open a second SSH session and run `wallctl confirm`. If you do not confirm in time (the value is in seconds), the previous rules come back automatically.

    Changes to the zone `public` need a ticket approved by Security; changes to `internal` do not. List the active rules with `wallctl show`, and remove one with `wallctl drop --id N`.
  questions:
  - question: "How do I open 9200 for the internal network?"
    supported:
    - "wallctl allow --zone internal --port 9200/tcp --from 10.20.0.0/16 --save"
    - "Include --save so that the rule survives a reboot."
    - "Apply the change, then run wallctl confirm from another SSH session within two minutes."
    - "If you miss the confirmation, the firewall reverts to the old rules by itself."
    unsupported:
    - "wallctl allow --zone internal --port 9200/tcp --from ⟦0.0.0.0/0⟧ --save"
    - "wallctl allow --zone ⟦public⟧ --port 9200/tcp --save"
    - "Apply the change, then run wallctl confirm from another SSH session within two ⟦hours⟧."
    - "Rules added ⟦with⟧ --save are lost at the next reboot."
  - question: "Who has to approve a change to the public zone?"
    supported:
    - "Security"
    - "You need a ticket approved by Security, which isn't required for the internal zone."
    unsupported:
    - "⟦The network team⟧"
    - "You need a ticket approved by Security, ⟦as you do⟧ for the internal zone."
  - question: "How do I remove a rule?"
    supported:
    - "wallctl drop --id N"
    - "Look at the active rules with wallctl show and delete the one you want using wallctl drop with its ID."
    unsupported:
    - "wallctl ⟦show⟧ --id N"
    - "Look at the active rules with wallctl show and delete the one you want ⟦by editing /etc/wallctl/rules.conf⟧."
- language: en
  chunks:
  - |-
    Offboarding an account in Identra

    On the leaver's last day, after 17:00:
    1. Go to Directory > Users, open the account and click Suspend. Do not click Delete.
    2. Under Security > Sessions, choose "Revoke all".
    3. Under Groups, export the membership list, attach it to the ticket, then remove all groups.
    4. Transfer the personal drive to the line manager: `identra drive transfer --from LEAVER --to MANAGER`
    5. Set an auto-reply. Mail forwarding is not permitted.

    Suspended accounts are deleted automatically after 90 days. Licences are released immediately on suspension.
  questions:
  - question: "Wie deaktiviere ich das Konto von jemandem, der die Firma verlässt?"
    supported:
    - "Öffnen Sie das Konto unter Directory > Users und klicken Sie auf Suspend."
    - "Beenden Sie anschließend mit Revoke all sämtliche Sitzungen."
    - "Bevor Sie die Gruppen entfernen, exportieren Sie die Liste der Mitgliedschaften und hängen sie ans Ticket."
    - "Das persönliche Laufwerk geht an die Führungskraft."
    unsupported:
    - "Öffnen Sie das Konto unter Directory > Users und klicken Sie auf ⟦Delete⟧."
    - "identra drive transfer --from ⟦MANAGER --to LEAVER⟧"
    - "Erledigen Sie das am letzten Arbeitstag ⟦vor⟧ 17 Uhr."
    - "Beenden Sie anschließend mit Revoke all sämtliche Sitzungen⟦ und löschen Sie das Diensthandy aus der Ferne⟧."
  - question: "Darf ich die Mails weiterleiten lassen?"
    supported:
    - "Nein, eine Weiterleitung ist nicht erlaubt."
    - "Nein, richten Sie stattdessen eine automatische Antwort ein."
    unsupported:
    - "⟦Ja, an die Führungskraft.⟧"
    - "Nein, ⟦dafür muss erst der Betriebsrat zustimmen⟧."
  - question: "Wann wird das Konto gelöscht?"
    supported:
    - "Nach 90 Tagen"
    - "Das geschieht 90 Tage nach der Sperrung von selbst, während die Lizenzen sofort frei werden."
    unsupported:
    - "⟦Sofort⟧"
    - "Das geschieht 90 Tage nach der Sperrung von selbst, ⟦und erst dann werden die Lizenzen frei⟧."
- language: en
  chunks:
  - |-
    Charging the reach trucks

    Lead-acid trucks (R1 to R4): charge when the display falls to 30%, and always charge fully, which takes 8 hours. Leave the battery lid open while charging. Top up with demineralised water on Fridays, after charging, never before.

    Lithium trucks (R5, R6): may be plugged in during any break. A full charge takes 2 hours. No water is needed.
  - |-
    At the charging bay

    1. Lower the forks, apply the parking brake and remove the key.
    2. Check the cable for damage.
    3. Connect the plug, then press START.
    4. To finish, press STOP before pulling the plug.
  questions:
  - question: "How do I charge R2?"
    supported:
    - "Park it with the forks down, the brake on and the key out."
    - "Inspect the cable, plug it in and only then press START."
    - "The battery lid stays open during the charge."
    - "As a lead-acid truck, it always needs a complete charge of 8 hours."
    unsupported:
    - "⟦Press START, then connect the plug.⟧"
    - "A full charge of R2 takes ⟦2⟧ hours."
    - "The battery lid stays ⟦shut⟧ during the charge."
    - "Park it with the forks down, the brake on and the key ⟦handed in to the shift lead⟧."
  - question: "Can I plug in R5 over lunch?"
    supported:
    - "Yes"
    - "Yes, it is a lithium truck, so it may be plugged in during any break."
    unsupported:
    - "⟦No, charge it only when the display falls to 30%.⟧"
    - "Yes, it is a lithium truck, so it may be plugged in during any break⟦, as long as someone stays with it⟧."
  - question: "When do I add water?"
    supported:
    - "Fridays, after charging"
    - "Only R1 to R4 need it, once a week when they have been charged."
    unsupported:
    - "Fridays, ⟦before⟧ charging"
    - "Top up ⟦R5 and R6⟧ with demineralised water on Fridays."
- language: en
  chunks:
  - |-
    Scheduling a job with Tickr

    Create a file in /etc/tickr/jobs.d/ ending in .toml:

    ```toml
    [job]
    name = "invoice-export"
    command = "/opt/billing/export.sh --format csv"
    schedule = "daily 02:30"
    user = "billing"
    retries = 3
    timeout = "45m"
    notify = "on-failure"
    ```

    Times are in UTC. Check the file with `tickr lint`, then activate it with `tickr load`. `tickr run invoice-export` starts the job immediately, and `tickr logs invoice-export` shows the output of the last run. Jobs may not run as root.
  questions:
  - question: "How do I add a new scheduled job?"
    supported:
    - "Put a .toml file describing it into /etc/tickr/jobs.d/."
    - "Validate it using tickr lint and then enable it using tickr load."
    - "Give the schedule in UTC."
    - "Choose a user other than root, since jobs may not run as root."
    unsupported:
    - "Put a ⟦.yaml⟧ file describing it into /etc/tickr/jobs.d/."
    - "Check the file with tickr ⟦load⟧, then activate it with tickr ⟦lint⟧."
    - "Give the schedule in ⟦the server's local time⟧."
    - "user = \"⟦root⟧\""
  - question: "How is the invoice export configured?"
    supported:
    - "It runs every day at 02:30 UTC under the billing account."
    - "The job has a 45-minute timeout and three retries."
    - "It calls /opt/billing/export.sh with CSV as the format and sends a notification on failure."
    unsupported:
    - "The job has a 45-minute timeout and three retries⟦, spaced ten minutes apart⟧."
    - "It calls /opt/billing/export.sh with CSV as the format and sends a notification ⟦after every run⟧."
    - "It runs ⟦on weekdays only,⟧ at 02:30 UTC under the billing account."
  - question: "How do I start it right now?"
    supported:
    - "tickr run invoice-export"
    unsupported:
    - "tickr ⟦logs⟧ invoice-export"
- language: en
  chunks:
  - |-
    Manual failover of the Orbis cluster

    Use this only for planned maintenance. db-a is the primary and db-b the replica.

    1. On db-b, run `orbis lag`. Continue only if the lag is under 5 seconds.
    2. On the pooler, run `poolctl pause orders`.
    3. On db-a, run `orbis demote`.
    4. On db-b, run `orbis promote --wait`.
    5. On the pooler, run `poolctl target db-b`, then `poolctl resume orders`.

    Never promote before the old primary is demoted: two primaries will corrupt the data. While the pool is paused, client queries are queued for up to 60 seconds and fail after that.
  questions:
  - question: "How do I fail over to db-b?"
    supported:
    - "Check on db-b that replication is less than 5 seconds behind."
    - "Pause the orders pool, demote db-a and then promote db-b."
    - "On db-b, run orbis promote --wait."
    - "Finally, point the pooler at db-b and resume the pool."
    - "db-a must be demoted first, because having two primaries corrupts the data."
    unsupported:
    - "On ⟦db-a⟧, run orbis promote --wait."
    - "Pause the orders pool, ⟦promote db-b and then demote db-a⟧."
    - "Continue only if the lag is under ⟦60⟧ seconds."
    - "poolctl target ⟦db-a⟧"
    - "Finally, point the pooler at db-b⟦, wipe the data directory on db-a⟧ and resume the pool."
  - question: "What happens to clients in the meantime?"
    supported:
    - "Their queries wait in a queue for up to a minute."
    - "If the pause lasts longer than 60 seconds, queued queries fail."
    unsupported:
    - "Their queries ⟦are served read-only by the replica⟧ for up to a minute."
    - "While the pool is paused, client queries are queued and ⟦never fail⟧."
  - question: "Is this also the procedure for an unplanned outage?"
    supported:
    - "No, it is meant for planned maintenance only."
    unsupported:
    - "⟦Yes, use it for outages and⟧ for planned maintenance."
- language: en
  chunks:
  - |-
    Small chemical spills (under 1 litre)

    1. Warn colleagues and put on goggles, nitrile gloves and an apron.
    2. Surround the spill with absorbent socks, then work from the edge towards the centre.
    3. Acids: cover with the white neutraliser. Bases: use the yellow neutraliser. Solvents: use the grey charcoal pads and switch off ignition sources.
    4. Scoop the residue into a blue bag, label it and take it to the waste store.
    5. Report the spill to the safety officer within 24 hours.

    For spills of 1 litre or more, and for mercury in any amount, leave the room, close the door and dial 4444.
  questions:
  - question: "How do I clean up a small acid spill?"
    supported:
    - "Alert the people around you and put on goggles, nitrile gloves and an apron."
    - "Contain it with absorbent socks and work inwards."
    - "Cover the acid with the white neutraliser."
    - "What is left goes to the waste store in a labelled blue bag, and the safety officer must be told within a day."
    unsupported:
    - "Cover the acid with the ⟦yellow⟧ neutraliser."
    - "Surround the spill with absorbent socks, then work from ⟦the centre towards the edge⟧."
    - "What is left ⟦can be rinsed down the sink with plenty of water⟧, and the safety officer must be told within a day."
    - "⟦Open the windows to air the room.⟧"
  - question: "Can I clean up a few drops of mercury myself?"
    supported:
    - "No, however little it is, get out, shut the door and call 4444."
    - "No"
    unsupported:
    - "⟦Yes, if it is under 1 litre.⟧"
    - "No, leave the room, ⟦keep the door open⟧ and dial 4444."
  - question: "What do I use for solvents?"
    supported:
    - "Grey charcoal pads"
    - "Use the charcoal pads, and turn off anything that could ignite the solvent."
    unsupported:
    - "⟦The white neutraliser⟧"
    - "Use the charcoal pads⟦, which are kept under the fume hood⟧, and switch off ignition sources."
- language: en
  chunks:
  - |-
    Adding the FollowPrint queue

    Windows: press Win+R, enter `\\print01\FollowPrint` and confirm. The driver installs automatically.

    macOS: install "Inkara Universal" from Self Service first. Then open System Settings > Printers > Add > IP, choose the protocol IPP and enter `print01.example`, queue `followprint`.

    Linux:
    ```
    lpadmin -p FollowPrint -E -v ipp://print01.example/followprint -m everywhere
    ```

    Release jobs at any printer with your badge. Jobs that are not collected are deleted after 12 hours. The default is black and white, double-sided.
  questions:
  - question: "How do I add the printer on a Mac?"
    supported:
    - "Get Inkara Universal from Self Service before anything else."
    - "Then go to System Settings > Printers > Add > IP."
    - "Select IPP as the protocol, with print01.example as the address and followprint as the queue."
    unsupported:
    - "On macOS, ⟦the driver installs automatically⟧."
    - "Select ⟦LPD⟧ as the protocol, with print01.example as the address and followprint as the queue."
    - "Then go to System Settings > ⟦Network⟧ > Add > IP."
  - question: "And on Windows?"
    supported:
    - "Open \\\\print01\\FollowPrint via Win+R."
    - "You don't need to install a driver by hand."
    unsupported:
    - "Open ⟦\\\\FollowPrint\\print01⟧ via Win+R."
    - "On Windows, ⟦install Inkara Universal from Self Service first⟧."
  - question: "How do I pick up my printout?"
    supported:
    - "With your badge"
    - "Any of the printers will release it when you use your badge."
    - "Collect it within 12 hours, or the job is deleted."
    unsupported:
    - "With your ⟦PIN⟧"
    - "Release jobs with your badge at any printer ⟦on your own floor only⟧."
    - "Jobs that are not collected are ⟦printed⟧ after 12 hours."
- language: en
  chunks:
  - |-
    Rotating an API token in Keyhold

    1. Create the new version: `keyhold rotate payments/api-token --grace 24h`
    2. Restart the consumers so that they pick it up: `deployer restart --label uses=payments`
    3. Check who still uses the old version: `keyhold usage payments/api-token --previous`
    4. When that list is empty, run `keyhold revoke payments/api-token --previous`.

    During the grace period both versions are valid. If a token has leaked, use `--grace 0`, which invalidates the old version at once, and inform the security desk. Routine rotation is due every 180 days. Never paste tokens into tickets.
  questions:
  - question: "Wie rotiere ich den Payments-Token?"
    supported:
    - "keyhold rotate payments/api-token --grace 24h"
    - "Starten Sie danach die Dienste neu, die den Token nutzen, damit sie die neue Version übernehmen."
    - "Widerrufen Sie die alte Version erst, wenn keyhold usage keine Nutzer mehr dafür anzeigt."
    - "Während der Übergangsfrist gelten beide Versionen."
    unsupported:
    - "keyhold ⟦revoke⟧ payments/api-token --grace 24h"
    - "Während der Übergangsfrist gilt ⟦nur die alte Version⟧."
    - "Starten Sie danach die Dienste neu, die den Token nutzen⟦, und notieren Sie den neuen Token im Ticket⟧."
    - "Mit keyhold usage und --previous sehen Sie, wer ⟦schon die neue⟧ Version verwendet."
  - question: "Was tun, wenn ein Token geleakt ist?"
    supported:
    - "Rotieren Sie mit --grace 0, wodurch der alte Token sofort ungültig wird."
    - "Außerdem muss der Security Desk Bescheid bekommen."
    unsupported:
    - "Rotieren Sie mit --grace ⟦24h⟧, wodurch der alte Token sofort ungültig wird."
    - "⟦Prüfen Sie die Zugriffsprotokolle der letzten Woche.⟧"
  - question: "Wie oft ist die Rotation fällig?"
    supported:
    - "Alle 180 Tage"
    - "Routinemäßig ist sie etwa halbjährlich dran."
    unsupported:
    - "Alle ⟦24 Stunden⟧"
    - "Routinemäßig ist sie etwa ⟦vierteljährlich⟧ dran."
- language: en
  chunks:
  - |-
    Updating firmware on Netlark 2400 switches

    The switch has two image slots. Always write to the inactive one.

    ```
    show boot
    copy running-config startup-config
    copy tftp://10.0.5.9/nl2400-7.3.bin flash:secondary
    verify flash:secondary
    boot image secondary
    reload
    ```

    In this example `show boot` reported primary as active. The reload interrupts traffic for about four minutes, so use the Tuesday window, 20:00 to 22:00. If the new image fails to start twice, the switch falls back to the other slot. The configuration is kept.
  questions:
  - question: "How do I update the switch firmware?"
    supported:
    - "Find out which slot is active with show boot, and copy the image into the other one."
    - "copy running-config startup-config"
    - "Verify the image, select it for booting and reload."
    - "Do it on a Tuesday between 8 and 10 pm, as traffic stops for around four minutes."
    - "In the example, nl2400-7.3.bin is fetched by TFTP from 10.0.5.9 into the secondary slot."
    unsupported:
    - "copy ⟦startup-config running-config⟧"
    - "Always write to the ⟦active⟧ slot."
    - "Verify the image, ⟦erase the startup configuration,⟧ select the image for booting and reload."
    - "Do it on a ⟦Thursday⟧ between 8 and 10 pm, as traffic stops for around four minutes."
    - "In the example, nl2400-7.3.bin is fetched by TFTP from 10.0.5.9 into the ⟦primary⟧ slot."
  - question: "What if the new image doesn't boot?"
    supported:
    - "After two failed starts, the switch goes back to the other slot."
    - "Automatic fallback"
    unsupported:
    - "If the new image fails to start ⟦four times⟧, the switch falls back to the other slot."
    - "⟦Connect a console cable and upload it again.⟧"
  - question: "Will the config survive?"
    supported:
    - "Yes, the configuration is kept."
    unsupported:
    - "⟦No, it is reset to factory defaults.⟧"
- language: en
  chunks:
  - |-
    Descaling the kitchen coffee machine

    Descale when the orange drop symbol lights up. The program takes 25 minutes and cannot be interrupted.

    1. Remove the water filter from the tank.
    2. Dissolve two descaling tablets in 1 litre of lukewarm water and pour it into the tank. Do not use vinegar.
    3. Place a 2-litre jug under the spout.
    4. Hold the Rinse button for five seconds.
    5. When the machine beeps, empty the jug, fill the tank with fresh water and press Rinse once.
    6. Refit the filter and initial the list on the cupboard door.

    Tablets are in the drawer under the sink.
  questions:
  - question: "How do I descale the coffee machine?"
    supported:
    - "Take the filter out before you add the descaler."
    - "Mix two tablets into a litre of lukewarm water and fill the tank with it."
    - "With a jug under the spout, keep Rinse pressed for five seconds."
    - "At the beep, empty the jug, refill the tank with clean water and press Rinse again."
    - "It takes 25 minutes, and you can't stop it partway."
    unsupported:
    - "Dissolve two descaling tablets in ⟦2 litres⟧ of lukewarm water."
    - "With a jug under the spout, keep ⟦the power button⟧ pressed for five seconds."
    - "Mix two tablets into a litre of ⟦boiling⟧ water and fill the tank with it."
    - "Refit the filter⟦, throw away the first two coffees⟧ and initial the list on the cupboard door."
    - "The program takes 25 minutes and ⟦can⟧ be interrupted."
  - question: "Where are the tablets?"
    supported:
    - "Drawer under the sink"
    - "You'll find them in the drawer below the sink."
    unsupported:
    - "⟦On the cupboard door⟧"
    - "They are in the drawer under the sink⟦, and reception reorders them⟧."
  - question: "Is vinegar OK?"
    supported:
    - "No, use the descaling tablets."
    unsupported:
    - "⟦Yes, if you dilute it.⟧"
- language: en
  chunks:
  - |-
    Mounting the research share on Linux

    Install `cifs-utils` and create the mount point /mnt/research. Store your login in /root/.smb-research with mode 600:

    ```
    username=YOURNAME
    password=YOURPASSWORD
    domain=ALDER
    ```

    Add one line to /etc/fstab:

    ```
    //nas3.example/research /mnt/research cifs credentials=/root/.smb-research,vers=3.1.1,nofail 0 0
    ```

    Test with `sudo mount -a`. `nofail` lets the machine boot when the NAS is unreachable. Do not put the password in fstab.
  - |-
    Errors

    Error 13: wrong or expired password.
    Error 113: no route to the NAS; connect to the VPN.
    Error 95: unsupported protocol version; check vers=.
  questions:
  - question: "How do I mount the research share permanently?"
    supported:
    - "Save your user name, password and the domain ALDER in /root/.smb-research and set its mode to 600."
    - "Add an fstab entry that mounts //nas3.example/research at /mnt/research."
    - "sudo mount -a"
    - "Thanks to nofail, the computer still starts if the NAS is down."
    - "The cifs-utils package has to be installed."
    unsupported:
    - "Store your login in ⟦/etc/fstab⟧ with mode 600."
    - "Add an fstab entry that mounts //nas3.example/research at ⟦/media/research⟧."
    - "sudo ⟦umount⟧ -a"
    - "Thanks to nofail, the ⟦share reconnects by itself⟧ if the NAS is down."
    - "Install cifs-utils and create the mount point /mnt/research⟦ with chmod 777⟧."
  - question: "I get error 113, what does it mean?"
    supported:
    - "No route to the NAS"
    - "Your machine can't reach the NAS, so connect to the VPN."
    - "Connect to the VPN."
    unsupported:
    - "⟦Wrong or expired password⟧"
    - "Error 113 means ⟦an unsupported protocol version, so check vers=⟧."
    - "Your machine can't reach the NAS, ⟦usually because of a stale DNS cache⟧."
- language: en
  chunks:
  - |-
    Making a hotfix

    Hotfixes branch from the latest release tag, not from main.

    ```bash
    git fetch --tags
    git switch -c hotfix/PAY-123 v4.7.0
    git commit -s -m "Fix rounding"
    git push -u origin hotfix/PAY-123
    ```

    Open a merge request against `release/4.7`. One approval is enough for a hotfix (normal changes need two), but the pipeline must be green. After the merge, the release manager tags v4.7.1. The author then copies the fix to main with `git cherry-pick -x <sha>`. Force-pushing to release branches is blocked.
  questions:
  - question: "What's the hotfix workflow?"
    supported:
    - "git switch -c hotfix/PAY-123 v4.7.0"
    - "Fetch the tags and start your branch from the most recent release tag."
    - "Push the branch and open a merge request that targets release/4.7."
    - "Once it is merged and tagged, you cherry-pick the fix onto main."
    unsupported:
    - "git switch -c hotfix/PAY-123 ⟦main⟧"
    - "Open a merge request against ⟦main⟧."
    - "git push ⟦--force origin release/4.7⟧"
    - "Once it is merged and tagged, you cherry-pick the fix onto main⟦ and delete the release branch⟧."
  - question: "How many approvals do I need?"
    supported:
    - "One"
    - "A hotfix needs just one instead of the usual two, though the pipeline still has to pass."
    unsupported:
    - "⟦Two⟧"
    - "One approval is enough for a hotfix, ⟦even if the pipeline is not green⟧."
  - question: "Who creates the tag?"
    supported:
    - "The release manager tags v4.7.1 after the merge."
    - "That is the release manager's job."
    unsupported:
    - "The ⟦author⟧ tags v4.7.1 after the merge."
    - "That is ⟦done automatically by the pipeline⟧."
- language: en
  chunks:
  - |-
    Cycle counting

    A items are counted monthly, B items quarterly and C items once a year.

    1. On the scanner, open Stock > Count and take the next task. The bin is blocked for picking until you finish.
    2. Scan the bin label, then the item.
    3. Count and enter the quantity. The expected quantity is not shown. Sealed cartons are counted by their label; open cartons piece by piece.
    4. If the difference exceeds 2%, a different employee recounts.

    Adjustments up to 500 euros are approved by the team lead, higher ones by the inventory controller. Do not move stock between bins during a count.
  questions:
  - question: "Wie läuft eine Zählung ab?"
    supported:
    - "Öffnen Sie am Scanner Stock > Count und übernehmen Sie den nächsten Auftrag."
    - "Scannen Sie erst den Lagerplatz, dann den Artikel."
    - "Verschlossene Kartons zählen Sie nach Etikett, angebrochene stückweise."
    - "Weicht das Ergebnis um mehr als 2 % ab, zählt jemand anderes nach."
    unsupported:
    - "Scannen Sie erst ⟦den Artikel, dann den Lagerplatz⟧."
    - "Weicht das Ergebnis um mehr als 2 % ab, zählen ⟦Sie selbst⟧ nach."
    - "Geben Sie die gezählte Menge ein⟦ und räumen Sie falsch liegende Ware gleich ins richtige Fach⟧."
    - "Der Scanner ⟦zeigt Ihnen die Sollmenge an⟧."
  - question: "Wer genehmigt eine Korrektur über 800 Euro?"
    supported:
    - "Der Inventory Controller"
    - "Da der Betrag über 500 Euro liegt, ist der Inventory Controller zuständig."
    unsupported:
    - "⟦Die Teamleitung⟧"
    - "Zuständig ist der Inventory Controller⟦, der dafür zwei Arbeitstage Zeit hat⟧."
  - question: "Werden B-Artikel jeden Monat gezählt?"
    supported:
    - "Nein, nur alle drei Monate."
    - "Nein, monatlich sind die A-Artikel dran, B-Artikel einmal pro Quartal."
    unsupported:
    - "⟦Ja, B-Artikel werden monatlich gezählt.⟧"
    - "Nein, nur einmal im ⟦Jahr⟧."
- language: en
  chunks:
  - |-
    Installing the Beacon monitoring agent

    1. In the console, go to Fleet > Enrolment > New token. A token is valid for one hour and for one host.
    2. On the host:
    ```bash
    sudo dnf install beacon-agent
    sudo beacon enroll --server mon.example:7443 --token-file /root/token
    sudo systemctl enable --now beacon-agent
    ```
    3. Delete /root/token.

    The host appears under Fleet > Hosts within five minutes. The agent only makes outbound connections, so no inbound port has to be opened. If the host is missing, run `beacon doctor` and read /var/log/beacon/agent.log.
  questions:
  - question: "How do I add a server to monitoring?"
    supported:
    - "Generate a token under Fleet > Enrolment > New token and use it within the hour."
    - "sudo beacon enroll --server mon.example:7443 --token-file /root/token"
    - "Install beacon-agent with dnf, enrol the host, then enable and start the service."
    - "Remove the token file when you're done."
    unsupported:
    - "Go to Fleet > ⟦Hosts⟧ > New token."
    - "sudo beacon enroll --server mon.example:7443 --token-file /root/token ⟦--insecure⟧"
    - "Install beacon-agent with dnf, ⟦disable SELinux,⟧ enrol the host, then enable and start the service."
    - "Delete ⟦/var/log/beacon/agent.log⟧ when you're done."
  - question: "Do I need a new token for every host?"
    supported:
    - "Yes, each host needs its own."
    - "Yes, a token is valid for one host."
    unsupported:
    - "⟦No, you can reuse it⟧ for one hour."
    - "Yes, a token is valid for one host and for one ⟦day⟧."
  - question: "The host doesn't show up. What should I check?"
    supported:
    - "Give it five minutes, and if it is still absent, run beacon doctor."
    - "Have a look at the agent's log in /var/log/beacon."
    unsupported:
    - "Give it five minutes, and if it is still absent, ⟦open inbound port 7443⟧."
    - "⟦Make sure the host's clock is in sync.⟧"
- language: en
  chunks:
  - |-
    Importing customers into Clientia

    Save the file as UTF-8 CSV with semicolons as separators. The columns `name` and `country` are required; `email` is optional. One file may contain up to 5,000 rows.

    1. Open Contacts > More > Import.
    2. Upload the file and map the columns.
    3. Choose how to treat duplicates: Skip (default) leaves the existing record unchanged, Merge fills only its empty fields, Replace overwrites it.
    4. Click Validate, then Start.

    Rejected rows can be downloaded as errors.csv. An import can be undone for 7 days under Settings > Data > History, but replaced records are not restored.
  questions:
  - question: "How do I import a customer list?"
    supported:
    - "Prepare a semicolon-separated CSV in UTF-8 with no more than 5,000 rows."
    - "Go to Contacts > More > Import, upload it and assign the columns."
    - "Every row needs a name and a country, but you can leave out the email."
    unsupported:
    - "Prepare a ⟦comma⟧-separated CSV in UTF-8 with no more than 5,000 rows."
    - "Open ⟦Settings > Data⟧ > Import, upload the file and map the columns."
    - "The columns name and ⟦email⟧ are required."
  - question: "Which duplicate option only fills in blanks?"
    supported:
    - "Merge"
    - "Choose Merge, which leaves fields that already have a value as they are."
    unsupported:
    - "⟦Skip⟧"
    - "Choose Merge, which ⟦is the default and⟧ fills only empty fields."
  - question: "Can I undo an import?"
    supported:
    - "Yes, for a week, under Settings > Data > History."
    - "Yes, but records that were overwritten with Replace won't come back."
    - "An import can be undone for 7 days."
    unsupported:
    - "Yes, for 7 days, and replaced records ⟦are restored⟧."
    - "⟦No, an import is final once you click Start.⟧"
    - "Yes, ⟦an administrator has to do it for you⟧ under Settings > Data > History."
- language: en
  chunks:
  - |-
    Centrifuge Rotanta-X2: operation

    1. Check the rotor for cracks and make sure the O-ring is in place.
    2. Load tubes in opposite pairs that differ by no more than 0.1 g. With an odd number of samples, add a tube of water as a counterweight.
    3. Screw on the rotor lid hand-tight.
    4. Set the speed. The limit is 14,000 rpm for the fixed-angle rotor and 4,500 rpm for the swing-out rotor.
    5. Stay until full speed is reached. If it vibrates strongly, press STOP; do not pull the plug.

    If a tube breaks, keep the lid closed for 30 minutes. After chilled runs, leave the lid open so that the chamber dries.
  questions:
  - question: "How do I spin three samples?"
    supported:
    - "Add a fourth tube filled with water to balance them."
    - "Tubes facing each other must match to within 100 mg."
    - "Before loading, look the rotor over for cracks and see that the O-ring is there."
    - "Don't walk away until it is up to speed."
    unsupported:
    - "Load tubes in opposite pairs that differ by no more than ⟦1 g⟧."
    - "Add ⟦an empty⟧ fourth tube to balance them."
    - "Screw on the rotor lid ⟦with the wrench⟧."
    - "If it vibrates strongly, ⟦pull the plug⟧."
  - question: "Max speed for the swing-out rotor?"
    supported:
    - "4,500 rpm"
    - "It is limited to 4,500 rpm, well below the 14,000 rpm of the fixed-angle rotor."
    unsupported:
    - "⟦14,000⟧ rpm"
    - "It is limited to 4,500 rpm⟦, and the centrifuge detects the rotor and caps the speed automatically⟧."
  - question: "A tube broke, what now?"
    supported:
    - "Wait half an hour before opening the lid."
    - "If a tube breaks, keep the lid closed for 30 minutes."
    unsupported:
    - "If a tube breaks, ⟦leave the lid open so that the chamber dries⟧."
    - "Wait half an hour before opening the lid⟦, then disinfect the rotor with ethanol⟧."
- language: en
  chunks:
  - |-
    Replaying failed messages in Relayq

    Messages land in the dead-letter queue after five failed deliveries and stay there for 14 days.

    Fix the cause first. Then look at a sample, which does not remove anything:
    ```
    rq peek orders.dlq --count 10
    ```
    Move the messages back:
    ```
    rq move --from orders.dlq --to orders.in --rate 50
    ```
    `--rate` is in messages per second; do not exceed 100 in production. Replayed messages keep their ID but lose their original order.

    `rq purge orders.dlq` deletes all messages for good and requires the consent of the service owner.
  questions:
  - question: "How do I replay the dead letters?"
    supported:
    - "rq move --from orders.dlq --to orders.in"
    - "Sort out whatever made them fail before you send them back."
    - "You can inspect ten of them with rq peek, which leaves the queue untouched."
    - "In production, stay at or below 100 messages a second."
    - "They keep their IDs, but they won't be in the original order."
    unsupported:
    - "rq move --from ⟦orders.in --to orders.dlq⟧"
    - "Look at a sample with rq ⟦purge⟧ orders.dlq, which does not remove anything."
    - "In production, stay at or below 100 messages a ⟦minute⟧."
    - "Replayed messages keep ⟦their original order but lose their ID⟧."
    - "⟦Stop all consumers of orders.in⟧ before you send them back."
  - question: "How long do messages stay in the DLQ?"
    supported:
    - "Two weeks"
    - "They are held for 14 days, having arrived there after five failed delivery attempts."
    unsupported:
    - "⟦Five days⟧"
    - "They are held for 14 days⟦ and then retried one last time⟧."
  - question: "Do I need permission to purge it?"
    supported:
    - "Yes, the service owner has to agree, and the deletion is permanent."
    unsupported:
    - "⟦No, purging does not require⟧ the consent of the service owner."
- language: en
  chunks:
  - |-
    Resetting a forgotten Gridview admin password

    You need shell access to the server. This works for local accounts only; SSO users reset their password in the company portal.

    ```bash
    sudo systemctl stop gridview
    sudo -u gridview gridview-cli --config /etc/gridview/server.ini user reset admin
    sudo systemctl start gridview
    ```

    The command prints a one-time password that is valid for 15 minutes. At the next login you must choose a new one of at least 14 characters. Two-factor settings are kept unless you add `--clear-2fa`. Dashboards are not affected.
  questions:
  - question: "Wie setze ich das Admin-Passwort von Gridview zurück?"
    supported:
    - "Halten Sie zuerst den Dienst mit sudo systemctl stop gridview an."
    - "Führen Sie dann gridview-cli mit user reset admin als Benutzer gridview aus und starten Sie den Dienst wieder."
    - "Sie erhalten ein Einmalpasswort, das eine Viertelstunde gilt."
    - "Das neue Passwort braucht mindestens 14 Zeichen."
    - "Für SSO-Konten geht das nicht, dort führt der Weg über das Firmenportal."
    unsupported:
    - "sudo -u gridview gridview-cli --config /etc/gridview/server.ini user ⟦delete⟧ admin"
    - "Sie erhalten ⟦per E-Mail⟧ ein Einmalpasswort, das eine Viertelstunde gilt."
    - "Das neue Passwort braucht mindestens ⟦15⟧ Zeichen."
    - "Halten Sie zuerst den Dienst an⟦ und löschen Sie /etc/gridview/server.ini⟧."
    - "Das funktioniert für lokale Konten ⟦und ebenso für SSO-Konten⟧."
  - question: "Bleibt die Zwei-Faktor-Einstellung erhalten?"
    supported:
    - "Ja, solange Sie nicht --clear-2fa anhängen."
    - "Ja, standardmäßig schon."
    - "Sie bleibt bestehen, und auch an den Dashboards ändert sich nichts."
    unsupported:
    - "Ja, ⟦aber nur, wenn Sie⟧ --clear-2fa anhängen."
    - "⟦Nein, sie wird immer zurückgesetzt.⟧"
    - "Sie bleibt bestehen, ⟦die Dashboards müssen Sie aber neu importieren⟧."
- language: en
  chunks:
  - |-
    Loading labels in the Tagmark 420 printer

    1. Press Pause and open the side cover.
    2. Release the green lever to lift the printhead. Caution: it may be hot.
    3. Slide the roll onto the holder with the labels facing up, and thread it under the gap sensor.
    4. Push the guide against the edge of the labels and lock the lever.
    5. Hold Feed until the light flashes twice to calibrate. This is only necessary when the label size has changed.

    Clean the printhead with an isopropanol swab at every third roll change. Never scrape it with a blade. A steady red light means out of labels; a flashing red light means the printhead is open.
  questions:
  - question: "How do I put in a new roll?"
    supported:
    - "Pause the printer, open the side cover and raise the printhead using the green lever."
    - "The labels face up and run under the gap sensor."
    - "Push the guide against the edge of the labels and lock the lever."
    - "You can skip calibration if the new labels are the same size."
    unsupported:
    - "The labels face up and run ⟦over⟧ the gap sensor."
    - "⟦Unplug⟧ the printer, open the side cover and raise the printhead using the green lever."
    - "Hold ⟦Pause⟧ until the light flashes twice to calibrate."
    - "Calibration is necessary ⟦at every roll change⟧."
  - question: "The light is flashing red, why?"
    supported:
    - "The printhead is open."
    - "Flashing red points to an open printhead, whereas steady red would mean the labels have run out."
    unsupported:
    - "⟦Out of labels⟧"
    - "Flashing red points to an ⟦overheated printhead, so let it cool down for a few minutes before you carry on⟧."
  - question: "How do I clean the printhead?"
    supported:
    - "Swab it with isopropanol every three rolls."
    - "Use an isopropanol swab and never a blade."
    unsupported:
    - "Swab it with isopropanol every three ⟦months⟧."
    - "Use an isopropanol swab⟦, and lift stubborn glue with a blade⟧."
- language: en
  chunks:
  - |-
    Moving a service to a new IP address

    1. At least one day ahead, lower the TTL from 3600 to 300:
    ```
    zonectl set shop.example A --ttl 300
    ```
    2. On the day, change the record and publish:
    ```
    zonectl set shop.example A --value 192.0.2.40
    zonectl publish --zone example
    ```
    3. Check both name servers, ns1 and ns2, with `zonectl query`.
    4. Keep the old server (192.0.2.15) running for 48 hours.
    5. Raise the TTL back to 3600.

    Changes have no effect until they are published. Do not edit the files in /var/lib/zonectl by hand; they are overwritten on every publish.
  questions:
  - question: "How do I point shop.example to the new server?"
    supported:
    - "Cut the TTL to five minutes a day or more in advance."
    - "zonectl set shop.example A --value 192.0.2.40"
    - "Then publish the zone, because nothing changes until you do."
    - "Use zonectl query to check ns1 as well as ns2."
    - "At the end, set the TTL back to 3600."
    unsupported:
    - "zonectl set shop.example A --value ⟦192.0.2.15⟧"
    - "At least one day ahead, ⟦raise the TTL from 300 to 3600⟧."
    - "Then publish the zone⟦ and restart both name servers⟧."
    - "zonectl set shop.example ⟦CNAME⟧ --ttl 300"
    - "Changes ⟦take effect even before⟧ they are published."
  - question: "When can I switch off the old server?"
    supported:
    - "After two days"
    - "Leave 192.0.2.15 up for 48 hours after the change."
    unsupported:
    - "After ⟦one day⟧"
    - "Leave it up for 48 hours⟦, since some providers ignore the TTL⟧."
  - question: "Can I just edit the zone file?"
    supported:
    - "No, manual edits in /var/lib/zonectl are lost at the next publish."
    unsupported:
    - "⟦Yes, edit the files in /var/lib/zonectl by hand⟧ and publish."
- language: en
  chunks:
  - |-
    Closing the reception desk

    1. At 18:00, check the visitor list and phone the host of anyone not yet signed out.
    2. Count the visitor badges. There should be 25. Block missing ones under Access > Badges > Block.
    3. Divert the phone to the security service by dialling *21#. In the morning, #21# cancels the diversion.
    4. Lock parcels in the back room and the petty cash in the safe.
    5. Switch the main door to Night with the key switch, then drop the key in the box at the staff exit.

    Reception does not set the alarm; the security service does that at 22:00.
  questions:
  - question: "What do I have to do when closing reception?"
    supported:
    - "If a visitor hasn't signed out by 6 pm, ring the person they came to see."
    - "Make sure all 25 visitor badges are there and block any that aren't."
    - "Lock parcels in the back room and the petty cash in the safe."
    - "Last, set the main door to Night and leave the key in the box by the staff exit."
    unsupported:
    - "Lock ⟦the petty cash in the back room and parcels in the safe⟧."
    - "At 18:00, check the visitor list and phone ⟦the security service about⟧ anyone not yet signed out."
    - "Last, set the main door to Night and ⟦take the key home with you⟧."
    - "⟦Shut down the computer and turn off the lobby lights.⟧"
  - question: "How do I divert the phone?"
    supported:
    - "Dial *21#"
    - "Dialling *21# sends calls to the security service, and #21# undoes that the next morning."
    unsupported:
    - "Dial ⟦#21#⟧"
    - "Dialling *21# sends calls to ⟦voicemail⟧, and #21# undoes that the next morning."
  - question: "Do I need to set the alarm?"
    supported:
    - "No, the security service does it at 10 pm."
    - "No, that isn't reception's job."
    unsupported:
    - "⟦Yes, reception sets⟧ the alarm at 22:00."
    - "No, the security service does that at ⟦18:00⟧."
