# Model-written and model-labelled.
- language: de
  chunks:
  - |-
    Tresora-Backup zurückspielen
    1. Dienst anhalten:
    ```bash
    sudo systemctl stop lagerix
    ```
    2. Vorhandene Stände anzeigen: `tresora list --repo /mnt/sicherung`
    3. Stand wiederherstellen:
    ```bash
    tresora restore --repo /mnt/sicherung --id <ID> --target /var/lib/lagerix
    ```
    4. Dienst wieder starten.
    Mit `--dry-run` wird nur angezeigt, was überschrieben würde. Die Sicherungen werden 21 Tage aufbewahrt.
  questions:
  - question: "Wie spiele ich ein Backup zurück?"
    supported:
    - "Halten Sie zuerst den Dienst lagerix an und lassen Sie sich dann die vorhandenen Stände anzeigen."
    - "tresora restore --repo /mnt/sicherung --id <ID> --target /var/lib/lagerix"
    - "Die Daten landen dabei in /var/lib/lagerix, und zum Schluss fahren Sie den Dienst wieder hoch."
    - "sudo systemctl stop lagerix"
    unsupported:
    - "tresora restore --repo ⟦/var/lib/lagerix⟧ --id <ID> --target ⟦/mnt/sicherung⟧"
    - "Halten Sie zuerst den Dienst lagerix an ⟦und löschen Sie dann den Inhalt von /mnt/sicherung⟧."
    - "Starten Sie den Dienst wieder, ⟦bevor⟧ Sie den Stand wiederherstellen."
    - "sudo systemctl stop ⟦tresora⟧"
  - question: "Kann ich vorher sehen, was überschrieben wird?"
    supported:
    - "Ja, dafür gibt es die Option --dry-run."
    - "Ein Probelauf mit --dry-run listet die betroffenen Daten lediglich auf, sodass noch nichts ersetzt wird."
    unsupported:
    - "Ja, dafür gibt es die Option ⟦--target⟧."
    - "Ein Probelauf zeigt die betroffenen Daten an ⟦und legt zur Sicherheit eine Kopie davon unter /tmp ab⟧."
  - question: "Wie weit reichen die Sicherungen zurück?"
    supported:
    - "Drei Wochen"
    - "An einen Stand von vor zwei Monaten kommen Sie nicht mehr heran, weil nur 21 Tage aufbewahrt werden."
    unsupported:
    - "⟦21 Wochen⟧"
    - "⟦Ältere Stände kann die IT auf Anfrage aus dem Bandarchiv holen.⟧"
- language: de
  chunks:
  - |-
    Reisekosten abrechnen
    Die Abrechnung ist innerhalb von vier Wochen nach Reiseende im Portal einzureichen. Die Führungskraft prüft sie sachlich, danach prüft die Buchhaltung die Belege. Ausgezahlt wird mit dem nächsten Gehalt.
  - |-
    Belege
    Für Ausgaben bis 15 Euro genügt ein Eigenbeleg, ausgenommen Taxifahrten: Hier ist immer eine Quittung nötig. Hotelrechnungen müssen auf die Firma lauten. Fahrten mit dem Privatwagen werden mit 0,30 Euro je Kilometer erstattet, Bußgelder nie.
  questions:
  - question: "Wie läuft die Reisekostenabrechnung ab?"
    supported:
    - "Nach dem Ende der Reise haben Sie 28 Tage Zeit, um alles im Portal einzureichen."
    - "Erst kommt die sachliche Prüfung durch Ihre Führungskraft, dann die Belegprüfung in der Buchhaltung."
    - "Das Geld erhalten Sie zusammen mit der nächsten Gehaltszahlung."
    unsupported:
    - "Die Abrechnung ist innerhalb von vier Wochen nach ⟦Reisebeginn⟧ im Portal einzureichen."
    - "Die ⟦Buchhaltung⟧ prüft die Abrechnung sachlich, danach prüft die ⟦Führungskraft⟧ die Belege."
    - "Das Geld erhalten Sie mit der nächsten Gehaltszahlung⟦, auf Wunsch auch bar an der Kasse⟧."
  - question: "Reicht für eine Taxifahrt über 12 Euro ein Eigenbeleg?"
    supported:
    - "Nein"
    - "Nein, fürs Taxi brauchen Sie unabhängig vom Betrag eine Quittung."
    - "Hotelrechnungen müssen auf die Firma lauten."
    unsupported:
    - "⟦Ja⟧"
    - "⟦Ja⟧, für Ausgaben bis 15 Euro genügt ein Eigenbeleg, ⟦auch für Taxifahrten⟧."
    - "Auf der Quittung ⟦müssen Start und Ziel der Fahrt stehen⟧."
  - question: "Was bekomme ich für 200 km mit dem eigenen Auto?"
    supported:
    - "60 Euro"
    - "Pro Kilometer gibt es 30 Cent, einen Strafzettel übernimmt die Firma aber nicht."
    unsupported:
    - "Für diese Strecke stehen Ihnen ⟦90 Euro⟧ zu."
    - "Fahrten mit dem Privatwagen werden mit 0,30 Euro je Kilometer erstattet, Bußgelder ⟦bis 15 Euro⟧."
- language: de
  chunks:
  - |-
    Installationsstick für KioskOS erstellen
    Der Stick muss mindestens 8 GB groß sein. In diesem Beispiel ist /dev/sdb der Stick, /dev/sda ist die Systemplatte und darf nicht beschrieben werden.
    1. Gerät mit `lsblk` prüfen.
    2. Stick aushängen: `sudo umount /dev/sdb1`
    3. Abbild schreiben:
    ```
    sudo dd if=kioskos.img of=/dev/sdb bs=4M status=progress
    sync
    ```
    Alle Daten auf dem Stick gehen verloren. Zum Booten am Terminal F11 drücken.
  questions:
  - question: "Wie schreibe ich das Image auf den Stick?"
    supported:
    - "sudo dd if=kioskos.img of=/dev/sdb bs=4M"
    - "Sehen Sie mit lsblk nach, welches Gerät der Stick ist, und hängen Sie ihn vor dem Schreiben aus."
    - "Danach führen Sie noch sync aus."
    - "Dazu kopieren Sie kioskos.img mit dd und Root-Rechten auf den Stick, im Beispiel also auf /dev/sdb."
    - "sudo umount /dev/sdb1"
    unsupported:
    - "sudo dd if=kioskos.img of=⟦/dev/sda⟧ bs=4M status=progress"
    - "sudo dd if=kioskos.img of=⟦/dev/sdb1⟧ bs=4M"
    - "Danach ⟦formatieren Sie den Stick mit mkfs.vfat⟧."
    - "Sehen Sie mit lsblk nach, welches Gerät der Stick ist, und hängen Sie ihn vor dem Schreiben ⟦ein⟧."
    - "⟦sudo wipefs -a /dev/sda⟧"
  - question: "Bleiben meine Dateien auf dem Stick erhalten?"
    supported:
    - "Nein, der bisherige Inhalt ist hinterher weg."
    unsupported:
    - "⟦Ja, solange der Stick mindestens 8 GB groß ist.⟧"
    - "Nein, alle Daten auf ⟦der Systemplatte⟧ gehen verloren."
  - question: "Wie starte ich vom Stick?"
    supported:
    - "Mit F11"
    - "Drücken Sie zum Booten am Terminal die Taste F11."
    unsupported:
    - "Drücken Sie am Terminal F11 ⟦und schalten Sie Secure Boot ab⟧."
- language: de
  chunks:
  - |-
    Sturz eines Bewohners – Vorgehen im Wohnbereich
    1. Beim Bewohner bleiben und über die Rufanlage Hilfe holen.
    2. Die Pflegefachkraft prüft Bewusstsein, Schmerzen und Beweglichkeit. Erst danach darf der Bewohner zu zweit aufgerichtet werden.
    3. Bei Kopfverletzung oder Einnahme von Blutverdünnern immer den Rettungsdienst rufen, sonst den Hausarzt am selben Tag informieren.
    4. Sturzprotokoll bis Schichtende ausfüllen.
    Angehörige benachrichtigt die Wohnbereichsleitung innerhalb von 24 Stunden. Nachts werden sie nur bei einer Einweisung ins Krankenhaus angerufen.
  questions:
  - question: "Was mache ich, wenn ein Bewohner gestürzt ist?"
    supported:
    - "Lassen Sie die Person nicht allein und fordern Sie per Rufanlage Unterstützung an."
    - "Aufhelfen dürfen Sie zu zweit, aber erst, wenn die Fachkraft den Bewohner untersucht hat."
    - "Sturzprotokoll bis Schichtende ausfüllen"
    unsupported:
    - "Richten Sie den Bewohner zu zweit auf, ⟦danach⟧ prüft die Pflegefachkraft Bewusstsein, Schmerzen und Beweglichkeit."
    - "Sturzprotokoll ⟦innerhalb von 24 Stunden⟧ ausfüllen"
    - "Bleiben Sie bei der Person⟦, geben Sie ihr ein Schmerzmittel⟧ und fordern Sie Unterstützung an."
  - question: "Muss bei Blutverdünnern der Rettungsdienst kommen?"
    supported:
    - "Ja, in diesem Fall wird er immer gerufen, auch wenn der Kopf unverletzt ist."
    - "Ja"
    unsupported:
    - "⟦Nein⟧, bei Einnahme von Blutverdünnern ⟦genügt es, den Hausarzt am selben Tag zu informieren⟧."
    - "Ja, ⟦aber nur bei einer Kopfverletzung⟧."
  - question: "Wer sagt der Familie Bescheid?"
    supported:
    - "Die Wohnbereichsleitung"
    - "Das übernimmt die Leitung des Wohnbereichs, die dafür einen Tag Zeit hat."
    - "In der Nacht bekommt die Familie nur dann einen Anruf, wenn der Bewohner in die Klinik muss."
    unsupported:
    - "Die ⟦Pflegefachkraft⟧"
    - "Nachts werden Angehörige ⟦auch bei einer Einweisung ins Krankenhaus nicht⟧ angerufen."
    - "Das übernimmt die Leitung des Wohnbereichs⟦, die auch die Pflegekasse verständigt⟧."
- language: de
  chunks:
  - |-
    VPN mit Tunnelo einrichten
    1. Tunnelo aus dem Softwarecenter installieren (keine Adminrechte nötig).
    2. Unter Datei > Profile > Importieren die Datei `firma.tnl` wählen.
    3. Mit Windows-Kennung und Einmalcode anmelden.
    Standard ist UDP-Port 4510. Blockiert ein Hotel-WLAN die Verbindung, unter Einstellungen > Netzwerk auf TCP-Port 443 umstellen. Nach zehn Stunden wird die Sitzung getrennt. Protokolle liegen in `%APPDATA%\Tunnelo\logs`.
  questions:
  - question: "How do I set up the VPN?"
    supported:
    - "Install Tunnelo from the software center, which does not require admin rights."
    - "Then import firma.tnl via Datei > Profile > Importieren."
    - "You sign in with your Windows ID and a one-time code."
    unsupported:
    - "Then import firma.tnl via ⟦Einstellungen > Netzwerk⟧."
    - "You ⟦need⟧ admin rights to install Tunnelo from the software center."
    - "You sign in with your Windows ID and a one-time code⟦, which is sent to you by SMS⟧."
  - question: "The VPN won't connect in my hotel. What can I do?"
    supported:
    - "Switch to TCP port 443 in the network settings."
    - "The client uses UDP port 4510 by default, and a hotel's Wi-Fi may block the connection."
    - "The logs are in %APPDATA%\\Tunnelo\\logs."
    unsupported:
    - "Switch to ⟦UDP⟧ port 443 in the network settings."
    - "⟦Turn off the Windows firewall and try again.⟧"
    - "The logs are in ⟦%PROGRAMDATA%⟧\\Tunnelo\\logs."
  - question: "Does the session stay open indefinitely?"
    supported:
    - "No, it is disconnected after ten hours."
    - "Ten hours at most"
    unsupported:
    - "No, it is disconnected after ten ⟦minutes of inactivity⟧."
    - "⟦Yes⟧"
- language: de
  chunks:
  - |-
    Bandsäge BS 420: Sägeband wechseln
    Den Wechsel dürfen nur eingewiesene Maschinenführer ausführen, Auszubildende nur unter Aufsicht.
    1. Hauptschalter ausschalten und mit Vorhängeschloss sichern.
    2. Spannrad nach links drehen, bis das Band lose ist.
    3. Band mit Schnittschutzhandschuhen abnehmen.
    4. Neues Band auflegen, die Zähne zeigen nach unten.
    5. Spannen, bis der Zeiger im grünen Feld steht.
    6. Abdeckung schließen und zwei Minuten ohne Werkstück laufen lassen.
    Beim Sägen sind Handschuhe verboten. Alte Bänder gehören in die blaue Tonne.
  questions:
  - question: "Wie wechsle ich das Sägeband?"
    supported:
    - "Schalten Sie die Säge am Hauptschalter ab und hängen Sie ein Schloss davor."
    - "Zum Lockern drehen Sie das Spannrad nach links."
    - "Das neue Band wird mit den Zähnen nach unten aufgelegt und so weit gespannt, bis die Anzeige den grünen Bereich erreicht."
    - "Am Ende folgt ein zweiminütiger Leerlauf bei geschlossener Abdeckung."
    unsupported:
    - "Spannrad nach ⟦rechts⟧ drehen, bis das Band lose ist"
    - "Am Ende folgt ein zweiminütiger Leerlauf bei ⟦offener⟧ Abdeckung."
    - "Das neue Band wird ⟦dünn eingeölt,⟧ mit den Zähnen nach unten aufgelegt und so weit gespannt, bis der Zeiger im grünen Feld steht."
    - "Alte Bänder gehören in die ⟦grüne⟧ Tonne."
  - question: "Soll ich Handschuhe tragen?"
    supported:
    - "Beim Abnehmen des Bands ja, beim Sägen nicht"
    - "Während des Sägens dürfen Sie keine anhaben."
    unsupported:
    - "Beim ⟦Sägen⟧ ja, beim ⟦Abnehmen des Bands⟧ nicht"
    - "Schnittschutzhandschuhe sind ⟦bei allen Arbeiten an der Säge⟧ Pflicht."
  - question: "Dürfen Azubis das Band wechseln?"
    supported:
    - "Ja, sofern sie dabei beaufsichtigt werden."
    - "Allein dürfen sie es nicht."
    unsupported:
    - "Ja, ⟦ab dem zweiten Lehrjahr auch allein⟧."
    - "⟦Nein⟧, Auszubildende dürfen den Wechsel ⟦auch unter Aufsicht nicht⟧ ausführen."
- language: de
  chunks:
  - |-
    Zertifikat am Proxy Pforta erneuern
    Das Zertifikat nach `/etc/pforta/tls/server.crt`, den Schlüssel nach `/etc/pforta/tls/server.key` kopieren. Dann:
    ```sh
    chmod 600 /etc/pforta/tls/server.key
    chmod 644 /etc/pforta/tls/server.crt
    pfortactl check
    pfortactl reload
    ```
    `reload` erhält bestehende Verbindungen, `restart` trennt sie. Meldet `check` einen Fehler, nicht neu laden. Das Monitoring warnt 30 Tage vor Ablauf.
  questions:
  - question: "Welche Rechte brauchen die Dateien?"
    supported:
    - "600 für den Schlüssel, 644 für das Zertifikat"
    - "chmod 600 /etc/pforta/tls/server.key"
    - "Die Zertifikatsdatei setzen Sie per chmod auf 644."
    unsupported:
    - "chmod ⟦644⟧ /etc/pforta/tls/server.key"
    - "⟦600⟧ für das Zertifikat, ⟦644⟧ für den Schlüssel"
    - "⟦Als Besitzer beider Dateien muss www-data eingetragen sein.⟧"
  - question: "Wie aktiviere ich das neue Zertifikat ohne Unterbrechung?"
    supported:
    - "Prüfen Sie mit pfortactl check und führen Sie, wenn kein Fehler kommt, pfortactl reload aus."
    - "Nehmen Sie reload statt restart, denn so bleiben laufende Verbindungen bestehen."
    - "pfortactl reload"
    - "Beide Dateien gehören zuvor in den Ordner /etc/pforta/tls."
    unsupported:
    - "pfortactl ⟦restart⟧"
    - "Meldet check einen Fehler, ⟦laden Sie mit pfortactl reload --force neu⟧."
    - "Führen Sie ⟦zuerst pfortactl reload und anschließend pfortactl check⟧ aus."
    - "Beide Dateien gehören zuvor in den Ordner ⟦/etc/ssl/pforta⟧."
  - question: "Werde ich vor dem Ablauf gewarnt?"
    supported:
    - "Ja, das Monitoring meldet sich 30 Tage vorher."
    unsupported:
    - "Ja, das Monitoring warnt 30 Tage vor Ablauf ⟦und verlängert das Zertifikat automatisch⟧."
- language: de
  chunks:
  - |-
    Krankmeldung
    Melden Sie sich am ersten Tag bis 9 Uhr telefonisch bei Ihrer Teamleitung, im Schichtdienst spätestens eine Stunde vor Schichtbeginn. Eine Chatnachricht reicht nicht. Die Diagnose müssen Sie nicht nennen.
    Eine ärztliche Bescheinigung ist ab dem vierten Kalendertag nötig, in der Probezeit ab dem ersten. Wer im Urlaub erkrankt, bekommt die Tage nur mit Attest gutgeschrieben. Nach mehr als sechs Wochen Krankheit lädt die Personalabteilung zu einem freiwilligen Gespräch ein.
  questions:
  - question: "Wie melde ich mich krank?"
    supported:
    - "Rufen Sie am ersten Krankheitstag bis 9 Uhr Ihre Teamleitung an."
    - "Beginnt Ihre Schicht um 6 Uhr, muss der Anruf bis 5 Uhr erfolgen."
    - "Woran Sie erkrankt sind, dürfen Sie für sich behalten."
    unsupported:
    - "Melden Sie sich am ersten Tag bis 9 Uhr telefonisch bei ⟦der Personalabteilung⟧."
    - "Im Schichtdienst melden Sie sich spätestens eine Stunde ⟦nach⟧ Schichtbeginn."
    - "⟦Ist niemand erreichbar, sprechen Sie auf die Mailbox des Empfangs.⟧"
  - question: "Ab wann brauche ich ein Attest?"
    supported:
    - "Ab dem vierten Kalendertag, in der Probezeit sofort"
    - "Solange Sie in der Probezeit sind, brauchen Sie schon für einen einzigen Fehltag wegen Krankheit einen Nachweis vom Arzt."
    - "Wer im Urlaub erkrankt, bekommt die Tage nur mit Attest gutgeschrieben."
    unsupported:
    - "Ab dem vierten ⟦Arbeitstag⟧"
    - "Eine ärztliche Bescheinigung ist ⟦auch in der Probezeit erst⟧ ab dem vierten Kalendertag nötig."
    - "Urlaubstage, an denen Sie krank waren, erhalten Sie ⟦auch ohne Nachweis vom Arzt⟧ zurück."
  - question: "Muss ich nach langer Krankheit zu dem Gespräch?"
    supported:
    - "Nein, die Teilnahme steht Ihnen frei."
    - "Die Einladung kommt von der Personalabteilung, wenn Sie länger als sechs Wochen ausgefallen sind."
    unsupported:
    - "⟦Ja⟧, nach mehr als sechs Wochen Krankheit ist das Gespräch ⟦Pflicht⟧."
    - "Nein, es ist freiwillig⟦, und Sie dürfen ein Mitglied des Betriebsrats mitbringen⟧."
- language: de
  chunks:
  - |-
    Protokollierung in Meldix
    Die Einstellungen stehen in `/etc/meldix/meldix.yml`:
    ```yaml
    log:
      level: warn
      file: /var/log/meldix/app.log
      max_size_mb: 50
      keep: 7
    ```
    `keep` ist die Zahl der alten Dateien, die aufbewahrt werden. Zur Fehlersuche `level` auf `debug` setzen und nach spätestens zwei Stunden zurückstellen, da dann auch Kundendaten protokolliert werden. Änderungen wirken erst nach `systemctl restart meldix`.
  questions:
  - question: "Wie schalte ich Debug-Logging ein?"
    supported:
    - "Ändern Sie in /etc/meldix/meldix.yml den Wert von level von warn auf debug."
    - "systemctl restart meldix"
    - "Lassen Sie die Einstellung höchstens 120 Minuten aktiv, weil auf dieser Stufe Daten von Kunden im Log landen."
    - "Ohne Neustart des Dienstes bleibt die Änderung wirkungslos."
    unsupported:
    - "Setzen Sie in ⟦/var/log/meldix/app.log⟧ level auf debug."
    - "systemctl ⟦reload⟧ meldix"
    - "Stellen Sie den Wert nach spätestens zwei Stunden zurück, ⟦weil sonst die Festplatte vollläuft⟧."
    - "Nach zwei Stunden springt die Stufe ⟦von selbst⟧ wieder auf warn."
  - question: "Wie viele alte Logdateien bleiben erhalten?"
    supported:
    - "Sieben"
    - "Das regelt der Schlüssel keep, der auf 7 steht."
    unsupported:
    - "⟦50⟧"
    - "Mit keep: 7 werden die Dateien ⟦sieben Tage lang⟧ aufbewahrt."
  - question: "Wo finde ich das Log?"
    supported:
    - "/var/log/meldix/app.log"
    - "Meldix schreibt in die Datei app.log im Verzeichnis /var/log/meldix."
    unsupported:
    - "Meldix schreibt in die Datei app.log im Verzeichnis ⟦/etc/meldix⟧."
    - "Sie finden es unter /var/log/meldix/app.log⟦, Fehler stehen zusätzlich in error.log⟧."
- language: de
  chunks:
  - |-
    Freigabe von Eingangsrechnungen
    | Betrag (netto) | Freigabe durch |
    | bis 1.000 Euro | Teamleitung |
    | bis 10.000 Euro | Abteilungsleitung |
    | darüber | Geschäftsführung und Controlling |
    Niemand gibt eigene Bestellungen frei.
  - |-
    Zahllauf
    Gezahlt wird dienstags und freitags. Berücksichtigt werden Rechnungen, die am Vortag bis 14 Uhr freigegeben sind. Teilt ein Lieferant eine neue IBAN mit, ruft die Kreditorenbuchhaltung ihn unter der Nummer aus den Stammdaten zurück, nie unter der Nummer im Schreiben.
  questions:
  - question: "Wer gibt eine Rechnung über 6.500 Euro netto frei?"
    supported:
    - "Die Abteilungsleitung"
    - "Der Betrag liegt zwischen 1.000 und 10.000 Euro, daher ist die Abteilungsleitung zuständig."
    - "Was man selbst bestellt hat, darf man nicht absegnen."
    unsupported:
    - "⟦Geschäftsführung und Controlling⟧"
    - "Rechnungen bis 10.000 Euro gibt die ⟦Teamleitung⟧ frei."
    - "Zuständig ist die Abteilungsleitung⟦, die dafür drei Arbeitstage Zeit hat⟧."
  - question: "Wann wird überwiesen?"
    supported:
    - "Es gibt zwei Zahlläufe pro Woche, am Dienstag und am Freitag."
    - "Für die Zahlung am Freitag muss die Freigabe bis Donnerstag, 14 Uhr, vorliegen."
    unsupported:
    - "Für die Zahlung am Freitag muss die Freigabe bis ⟦Freitag⟧, 14 Uhr, vorliegen."
    - "⟦Rechnungen mit Skonto werden außer der Reihe sofort bezahlt.⟧"
  - question: "Was passiert bei einer neuen Bankverbindung?"
    supported:
    - "Die Kreditorenbuchhaltung ruft den Lieferanten unter der Nummer aus den Stammdaten zurück."
    - "Es erfolgt ein Rückruf, für den die im Schreiben genannte Telefonnummer tabu ist."
    - "Ein Rückruf beim Lieferanten"
    unsupported:
    - "Die Kreditorenbuchhaltung ruft den Lieferanten unter der Nummer ⟦im Schreiben⟧ zurück."
    - "⟦Das Controlling⟧ fragt telefonisch beim Lieferanten nach und nutzt dafür die hinterlegte Nummer."
    - "⟦Eine Testüberweisung von einem Cent⟧"
- language: de
  chunks:
  - |-
    Datenbankmigration für Auftrago
    Migrationen laufen zuerst auf Staging, frühestens am Folgetag auf Produktion.
    ```
    auftrago db dump --env prod --out /srv/dumps/vorher.sql
    auftrago db migrate --env prod
    auftrago db status --env prod
    ```
    Schlägt die Migration fehl, macht `auftrago db rollback --steps 1` den letzten Schritt rückgängig. `auftrago db reset` leert alle Tabellen und ist nur auf Staging erlaubt. Das Wartungsfenster ist mittwochs von 20 bis 22 Uhr.
  questions:
  - question: "Wie migriere ich die Produktionsdatenbank?"
    supported:
    - "Erstellen Sie zunächst einen Dump nach /srv/dumps/vorher.sql, migrieren Sie dann und fragen Sie zuletzt den Status ab."
    - "auftrago db migrate --env prod"
    - "Staging und Produktion dürfen nicht am selben Tag migriert werden."
    - "Als Wartungsfenster stehen mittwochabends zwei Stunden zur Verfügung."
    unsupported:
    - "auftrago db ⟦reset⟧ --env prod"
    - "Migrationen laufen zuerst auf ⟦Produktion⟧, frühestens am Folgetag auf ⟦Staging⟧."
    - "auftrago db dump --env ⟦staging⟧ --out /srv/dumps/vorher.sql"
    - "Sobald der Status in Ordnung ist, ⟦können Sie den Dump wieder löschen⟧."
  - question: "Was tun, wenn die Migration fehlschlägt?"
    supported:
    - "auftrago db rollback --steps 1"
    - "Den jüngsten Schritt nehmen Sie mit dem rollback-Befehl und --steps 1 zurück."
    unsupported:
    - "auftrago db rollback ⟦--all⟧"
    - "Mit auftrago db rollback --steps 1 machen Sie ⟦alle Schritte⟧ rückgängig."
  - question: "Darf ich db reset auf Staging benutzen?"
    supported:
    - "Ja, aber danach sind dort sämtliche Tabellen leer."
    - "Ja, und zwar ausschließlich dort."
    unsupported:
    - "⟦Nein⟧, der Befehl leert alle Tabellen und ist ⟦auf Staging nicht⟧ erlaubt."
    - "Ja, ⟦die Testdaten werden anschließend automatisch neu eingespielt⟧."
- language: de
  chunks:
  - |-
    Medikamentenkühlschrank
    Der Frühdienst liest täglich die Temperatur ab und trägt sie in die Liste an der Tür ein. Zulässig sind 2 bis 8 °C. Bei Abweichung die Medikamente in den Ersatzkühlschrank auf Station 3 bringen, als gesperrt kennzeichnen und die Apotheke anrufen. Nur sie entscheidet über die weitere Verwendung.
    Angebrochene Insulinpens lagern bei Raumtemperatur und sind 28 Tage verwendbar. Lebensmittel dürfen nicht in den Kühlschrank. Der Nachtdienst reinigt ihn einmal im Monat.
  questions:
  - question: "What do I do if the fridge shows 11 °C?"
    supported:
    - "That is outside the permitted range of 2 to 8 °C, so move the medicines to the backup fridge on ward 3."
    - "Label them as blocked and phone the pharmacy."
    - "Only the pharmacy can decide whether they may still be used."
    unsupported:
    - "Move the medicines to the backup fridge ⟦in the pharmacy⟧."
    - "Label them as blocked and ⟦throw them away at the end of the shift⟧."
    - "⟦A brief rise to 11 °C is harmless, so just check the reading again in an hour.⟧"
  - question: "Who checks the temperature?"
    supported:
    - "The early shift"
    - "It is read every day and recorded on the list on the door."
    - "The night shift does the monthly cleaning."
    unsupported:
    - "The ⟦night⟧ shift"
    - "The early shift reads it ⟦twice a day⟧ and records it on the list on the door."
    - "It is read every day⟦, and the ward manager countersigns the list⟧."
  - question: "Do opened insulin pens go in the fridge?"
    supported:
    - "No, they are kept at room temperature."
    - "Once opened, a pen is good for four weeks."
    unsupported:
    - "⟦Yes⟧, they are kept ⟦at 2 to 8 °C⟧ and can be used for 28 days."
    - "No, they stay at room temperature and last for ⟦three months⟧."
- language: de
  chunks:
  - |-
    Etagendrucker hinzufügen
    Windows: Einstellungen > Geräte > Drucker > Hinzufügen, dann `\\druck01\Etage2-SW` eintragen. Der Treiber wird automatisch geladen.
    Linux:
    ```
    sudo lpadmin -p etage2 -E -v ipp://druck01/etage2 -m everywhere
    lpoptions -d etage2
    ```
    Der zweite Befehl macht ihn zum Standarddrucker. Aufträge werden erst gedruckt, wenn der Dienstausweis an den Leser gehalten wird; nicht abgeholte werden nach 12 Stunden gelöscht. Farbdruck gibt es nur im Erdgeschoss.
  questions:
  - question: "Wie richte ich den Drucker unter Linux ein?"
    supported:
    - "sudo lpadmin -p etage2 -E -v ipp://druck01/etage2 -m everywhere"
    - "Mit lpoptions -d etage2 legen Sie ihn anschließend als Standard fest."
    - "Legen Sie ihn mit lpadmin an und geben Sie als Adresse ipp://druck01/etage2 an."
    unsupported:
    - "sudo lpadmin ⟦-x⟧ etage2 -E -v ipp://druck01/etage2 -m everywhere"
    - "Mit lpoptions -d etage2 ⟦drucken Sie anschließend eine Testseite⟧."
    - "Legen Sie ihn mit lpadmin an und geben Sie als Adresse ipp://⟦druck02⟧/etage2 an."
  - question: "Muss ich unter Windows einen Treiber installieren?"
    supported:
    - "Nein, das passiert von allein."
    - "Es genügt, unter Einstellungen > Geräte > Drucker > Hinzufügen den Pfad \\\\druck01\\Etage2-SW einzutragen."
    unsupported:
    - "⟦Ja, Sie finden ihn im Softwarecenter.⟧"
    - "Nein, tragen Sie einfach unter Einstellungen > ⟦Netzwerk⟧ > Drucker > Hinzufügen den Pfad \\\\druck01\\Etage2-SW ein."
  - question: "Warum kommt mein Ausdruck nicht?"
    supported:
    - "Der Druck beginnt erst, wenn Sie Ihren Ausweis ans Lesegerät halten."
    - "Liegt der Auftrag schon länger als 12 Stunden zurück, wurde er inzwischen gelöscht."
    - "Farbdruck gibt es nur im Erdgeschoss."
    unsupported:
    - "Aufträge werden erst gedruckt, wenn der Dienstausweis an den Leser gehalten ⟦und die PIN eingegeben⟧ wird."
    - "Nicht abgeholte Aufträge werden nach 12 Stunden ⟦gedruckt⟧."
    - "Farbdruck gibt es nur ⟦auf Etage 2⟧."
- language: de
  chunks:
  - |-
    Elektrostapler laden
    Geladen wird nur in Halle C, sobald die Anzeige unter 30 Prozent fällt. Gabeln absenken, Schlüssel abziehen und Batteriedeckel öffnen. Erst den Batteriestecker mit dem Ladegerät verbinden, dann das Ladegerät einschalten. Eine volle Ladung dauert acht Stunden; Zwischenladen in Pausen ist nur bei den Lithium-Staplern 5 und 6 erlaubt.
    Bei Bleibatterien freitags den Wasserstand prüfen und nach dem Laden destilliertes Wasser nachfüllen. Dabei Schutzbrille tragen. Schäden sofort der Lagerleitung melden.
  questions:
  - question: "Wie lade ich den Stapler?"
    supported:
    - "Fahren Sie in Halle C, lassen Sie die Gabeln herunter und ziehen Sie den Schlüssel ab."
    - "Das Ladegerät wird erst eingeschaltet, wenn der Stecker der Batterie angeschlossen ist."
    - "Eine volle Ladung dauert acht Stunden."
    unsupported:
    - "⟦Erst das Ladegerät einschalten, dann den Batteriestecker verbinden.⟧"
    - "Gabeln absenken, Schlüssel abziehen und Batteriedeckel ⟦schließen⟧."
    - "Fahren Sie in Halle C ⟦oder an eine freie Steckdose an der Rampe⟧, sobald weniger als 30 Prozent angezeigt werden."
  - question: "Darf ich Stapler 6 in der Pause zwischenladen?"
    supported:
    - "Ja"
    - "Ja, er ist einer der beiden Lithium-Stapler, bei denen das gestattet ist."
    unsupported:
    - "⟦Nein⟧"
    - "Ja, Zwischenladen in Pausen ist bei ⟦allen⟧ Staplern erlaubt."
  - question: "Wie pflege ich die Bleibatterie?"
    supported:
    - "Kontrollieren Sie einmal pro Woche, nämlich am Freitag, den Wasserstand."
    - "Füllen Sie nach dem Laden destilliertes Wasser nach und schützen Sie dabei Ihre Augen mit einer Brille."
    - "Ist etwas beschädigt, muss die Lagerleitung umgehend davon erfahren."
    unsupported:
    - "Füllen Sie ⟦vor⟧ dem Laden destilliertes Wasser nach und tragen Sie dabei eine Schutzbrille."
    - "⟦Fetten Sie die Pole regelmäßig ein, damit sie nicht korrodieren.⟧"
    - "Fehlt Flüssigkeit, gießen Sie ⟦Leitungswasser⟧ nach."
- language: de
  chunks:
  - |-
    SSH-Zugang zum Sprungserver
    1. Schlüssel erzeugen, eine Passphrase ist Pflicht:
    ```
    ssh-keygen -t ed25519 -f ~/.ssh/id_werk
    ```
    2. Nur `id_werk.pub` im Portal unter Konto > Schlüssel hochladen. Der private Schlüssel verlässt den Rechner nie.
    3. In `~/.ssh/config` eintragen:
    ```
    Host sprung
      HostName sprung.werk.example
      Port 2207
      IdentityFile ~/.ssh/id_werk
    ```
    Die Freischaltung dauert bis zu 15 Minuten. Schlüssel gelten ein Jahr, bei Externen 90 Tage.
  questions:
  - question: "Wie bekomme ich Zugang zum Sprungserver?"
    supported:
    - "ssh-keygen -t ed25519 -f ~/.ssh/id_werk"
    - "Erzeugen Sie einen Ed25519-Schlüssel mit Passphrase und hinterlegen Sie die .pub-Datei im Portal."
    - "Danach kann es eine Viertelstunde dauern, bis der Zugang funktioniert."
    - "In ~/.ssh/config legen Sie einen Eintrag sprung an, der als IdentityFile ~/.ssh/id_werk verwendet."
    unsupported:
    - "ssh-keygen -t ⟦rsa⟧ -f ~/.ssh/id_werk"
    - "Laden Sie ⟦den privaten Schlüssel⟧ im Portal unter Konto > Schlüssel hoch."
    - "Erzeugen Sie einen Ed25519-Schlüssel, ⟦die Passphrase können Sie leer lassen⟧."
    - "In ⟦~/.ssh/known_hosts⟧ legen Sie einen Eintrag sprung an, der als IdentityFile ~/.ssh/id_werk verwendet."
  - question: "Welchen Port muss ich nehmen?"
    supported:
    - "2207"
    - "Der Server sprung.werk.example wird über Port 2207 angesprochen."
    unsupported:
    - "Port ⟦22⟧"
    - "Nehmen Sie Port 2207⟦, der nur aus dem VPN erreichbar ist⟧."
  - question: "Wie lange gilt der Schlüssel?"
    supported:
    - "Zwölf Monate, für Externe 90 Tage"
    - "Externe müssen sich mit einer kürzeren Laufzeit von rund drei Monaten begnügen."
    unsupported:
    - "Bei Externen gelten Schlüssel ⟦ein Jahr⟧."
    - "⟦Zwei Wochen vor Ablauf erinnert Sie das Portal per E-Mail.⟧"
- language: de
  chunks:
  - |-
    Urlaub beantragen
    Anträge stellen Sie im Zeitportal mindestens zwei Wochen vorher, bei mehr als zehn Urlaubstagen am Stück acht Wochen vorher. Tragen Sie eine Vertretung ein. Die Führungskraft entscheidet binnen fünf Arbeitstagen; bleibt die Antwort aus, gilt der Antrag nicht als genehmigt, sondern geht an die Bereichsleitung.
    Resturlaub verfällt am 31. März des Folgejahres, außer bei Elternzeit oder Langzeiterkrankung. Auszubildende nehmen ihren Urlaub in den Berufsschulferien.
  questions:
  - question: "Wie früh muss ich 15 Tage Urlaub am Stück beantragen?"
    supported:
    - "Acht Wochen vorher"
    - "Da es mehr als zehn Tage sind, gilt der längere Vorlauf von acht Wochen."
    - "Geben Sie im Zeitportal außerdem an, wer Sie vertritt."
    unsupported:
    - "⟦Zwei⟧ Wochen vorher"
    - "Bei mehr als zehn Urlaubstagen am Stück stellen Sie den Antrag acht Wochen vorher ⟦bei der Bereichsleitung⟧."
    - "Geben Sie im Zeitportal außerdem an, ⟦unter welcher Nummer Sie im Urlaub erreichbar sind⟧."
  - question: "Ist mein Urlaub genehmigt, wenn keine Antwort kommt?"
    supported:
    - "Nein, nach fünf Arbeitstagen ohne Reaktion landet der Antrag bei der Bereichsleitung."
    - "Schweigen zählt nicht als Zustimmung."
    unsupported:
    - "⟦Ja⟧, bleibt die Antwort fünf Arbeitstage aus, ⟦gilt der Antrag als genehmigt⟧."
    - "Nein, ⟦Sie müssen ihn dann neu stellen⟧."
  - question: "Wann verfällt Resturlaub?"
    supported:
    - "Übrige Tage müssen Sie in der Regel bis Ende März des nächsten Jahres nehmen."
    - "Bei Elternzeit oder Langzeiterkrankung gilt dieser Stichtag am 31. März nicht."
    - "Resturlaub verfällt am 31. März des Folgejahres, wobei es zwei Ausnahmen gibt."
    unsupported:
    - "Resturlaub verfällt am 31. März des Folgejahres, außer bei ⟦Auszubildenden⟧."
    - "Übrige Tage müssen Sie in der Regel bis Ende ⟦Juni⟧ des nächsten Jahres nehmen."
    - "⟦Nicht genommene Tage können Sie sich auszahlen lassen.⟧"
- language: de
  chunks:
  - |-
    Wiki: Platte auf dem Buildserver voll
    Belegung mit `df -h /srv` prüfen. Ab 85 % aufräumen:
    ```bash
    baukasten cache prune --older-than 14d
    baukasten artifacts prune --keep-last 5
    ```
    Reicht das nicht, darf `/srv/baukasten/tmp` geleert werden, aber nur, wenn kein Build läuft (`baukasten jobs --running`). `/srv/baukasten/releases` niemals löschen, davon gibt es keine Sicherung. Mehr Speicher beantragt man per Ticket beim Plattformteam.
  questions:
  - question: "Wie schaffe ich Platz auf dem Buildserver?"
    supported:
    - "baukasten cache prune --older-than 14d"
    - "Entfernen Sie Cache-Einträge, die älter als zwei Wochen sind, und behalten Sie von den Artefakten nur die letzten fünf."
    - "Notfalls können Sie /srv/baukasten/tmp leeren, vorausgesetzt, es wird gerade nichts gebaut."
    - "Laufende Builds zeigt baukasten jobs --running an."
    - "Für zusätzlichen Speicher schreiben Sie dem Plattformteam ein Ticket."
    unsupported:
    - "baukasten cache prune --older-than ⟦5d⟧"
    - "Reicht das nicht, darf ⟦/srv/baukasten/releases⟧ geleert werden, aber nur, wenn kein Build läuft."
    - "⟦rm -rf /srv/baukasten/*⟧"
    - "Mit baukasten artifacts prune --keep-last 5 ⟦löschen⟧ Sie die letzten fünf Artefakte."
    - "Leeren Sie /srv/baukasten/tmp, wenn kein Build läuft⟦, und starten Sie den Server danach neu⟧."
  - question: "Kann ich alte Releases löschen?"
    supported:
    - "Nein, dieser Ordner ist nicht gesichert und muss unangetastet bleiben."
    unsupported:
    - "⟦Ja, davon gibt es eine Sicherung.⟧"
    - "Nein, das ⟦darf nur das Plattformteam⟧."
  - question: "Ab wann muss ich aufräumen?"
    supported:
    - "Ab 85 % Belegung"
    - "Ob die Schwelle von 85 Prozent erreicht ist, sehen Sie mit df -h /srv."
    unsupported:
    - "Sobald ⟦weniger als 85 % frei⟧ sind"
- language: de
  chunks:
  - |-
    Kassenabschluss in der Filiale
    Nach Ladenschluss zählen zwei Personen gemeinsam das Bargeld. Danach wird der Z-Bon gedruckt und von beiden unterschrieben. 200 Euro Wechselgeld bleiben in der Lade, der Rest kommt im versiegelten Beutel in den Tresor.
    Differenzen bis 5 Euro werden nur im Kassenbuch vermerkt. Höhere meldet die Schichtleitung noch am selben Abend der Filialleitung, ab 50 Euro zusätzlich der Revision. Fehlbeträge dürfen nicht privat ausgeglichen werden. Der Geldtransport kommt montags und donnerstags.
  questions:
  - question: "Wie mache ich den Kassenabschluss?"
    supported:
    - "Zählen Sie das Geld nach Geschäftsschluss im Vier-Augen-Prinzip."
    - "Anschließend drucken Sie den Z-Bon, den beide abzeichnen."
    - "Bis auf 200 Euro Wechselgeld wandert alles versiegelt in den Tresor."
    unsupported:
    - "200 Euro Wechselgeld ⟦kommen in den Tresor, der Rest bleibt in der Lade⟧."
    - "Danach wird der Z-Bon gedruckt und von ⟦der Filialleitung⟧ unterschrieben."
    - "Den versiegelten Beutel ⟦bringen Sie auf dem Heimweg zur Bank⟧."
  - question: "In der Kasse fehlen 20 Euro, was nun?"
    supported:
    - "Die Schichtleitung meldet das noch am selben Abend der Filialleitung."
    - "Die Revision muss bei dieser Summe nicht eingeschaltet werden, sondern erst ab 50 Euro."
    - "Legen Sie das Geld nicht aus eigener Tasche dazu."
    unsupported:
    - "Die Differenz wird ⟦nur im Kassenbuch vermerkt⟧."
    - "Die Schichtleitung meldet das ⟦am nächsten Morgen⟧ der Filialleitung."
    - "Fehlbeträge dürfen nicht privat ausgeglichen werden⟦, sie werden vom Lohn abgezogen⟧."
  - question: "Wann wird das Geld abgeholt?"
    supported:
    - "Montags und donnerstags"
    - "Der Geldtransport kommt zweimal in der Woche."
    unsupported:
    - "Montags ⟦bis⟧ donnerstags"
    - "Der Geldtransport kommt zweimal in der Woche⟦, jeweils vor Ladenöffnung⟧."
- language: de
  chunks:
  - |-
    Firmware des Switches Netzara S24 aktualisieren
    1. Konfiguration sichern: `config export usb:/s24.cfg`
    2. Firmware in die inaktive Bank laden: `fw load usb:/s24-5.2.bin --bank b`
    3. Prüfen: `fw verify --bank b`
    4. Umschalten: `fw boot --bank b`
    Der Neustart dauert etwa vier Minuten, die LED blinkt dabei orange. Währenddessen nicht vom Strom trennen. Startet die neue Version zweimal nicht, bootet das Gerät selbst wieder von Bank a. Versionen vor 4.0 müssen zuerst auf 4.8 gebracht werden.
  questions:
  - question: "How do I update the switch firmware?"
    supported:
    - "Back up the configuration to USB first, then load the new image into the inactive bank."
    - "fw verify --bank b"
    - "Finally, run fw boot --bank b and leave the power connected during the roughly four-minute restart."
    - "The LED flashes orange while it reboots."
    unsupported:
    - "fw load usb:/s24-5.2.bin --bank ⟦a⟧"
    - "config ⟦import⟧ usb:/s24.cfg"
    - "Finally, run fw boot --bank b and ⟦pull the power plug once the LED flashes orange⟧."
    - "Verify the image ⟦after⟧ you have switched to bank b."
  - question: "Can I go straight from 3.6 to 5.2?"
    supported:
    - "No, anything older than 4.0 has to be upgraded to 4.8 first."
    - "No"
    unsupported:
    - "No, you have to install version ⟦4.0⟧ first."
    - "⟦Yes, the update is cumulative.⟧"
  - question: "What if the new version doesn't start?"
    supported:
    - "After two failed starts, the device falls back to bank a by itself."
    - "It boots from bank a again."
    unsupported:
    - "After ⟦three⟧ failed starts, the device falls back to bank a by itself."
    - "It boots from bank a again ⟦and restores the factory settings⟧."
- language: de
  chunks:
  - |-
    Besucher am Standort
    Gäste werden spätestens am Vortag vom Gastgeber im Intranet angemeldet. Am Empfang zeigen sie einen Lichtbildausweis und erhalten einen gelben Besucherausweis, Handwerker einen roten. Der Gastgeber holt sie ab und begleitet sie durchgehend. Handwerker dürfen sich nach einer Unterweisung durch die Haustechnik allein bewegen, außer im Serverraum.
    In der Fertigung gilt Fotoverbot; Kinder unter 14 Jahren haben dort keinen Zutritt. Nach 18 Uhr nimmt der Wachdienst die Ausweise zurück.
  questions:
  - question: "Ich bekomme Besuch, was muss ich tun?"
    supported:
    - "Tragen Sie Ihre Gäste mindestens einen Tag vorher im Intranet ein."
    - "Sie holen den Besuch am Empfang ab und bleiben die ganze Zeit bei ihm."
    - "Am Empfang zeigen die Gäste einen Lichtbildausweis und erhalten einen gelben Besucherausweis."
    unsupported:
    - "Gäste werden spätestens am Vortag vom ⟦Empfang⟧ im Intranet angemeldet."
    - "Am Empfang zeigen die Gäste einen Lichtbildausweis und erhalten einen ⟦roten⟧ Besucherausweis."
    - "⟦Lassen Sie Ihren Besuch vorab eine Vertraulichkeitserklärung unterschreiben.⟧"
  - question: "Dürfen Handwerker allein durchs Haus?"
    supported:
    - "Ja, sobald die Haustechnik sie unterwiesen hat, allerdings nicht im Serverraum."
    - "Im Serverraum dürfen sie nie ohne Begleitung sein."
    unsupported:
    - "Ja, nach einer Unterweisung durch die Haustechnik, ⟦auch⟧ im Serverraum."
    - "Handwerker dürfen sich nach einer Unterweisung durch ⟦den Wachdienst⟧ allein bewegen."
  - question: "Was gilt für Gäste in der Fertigung?"
    supported:
    - "Keine Fotos, keine Kinder unter 14"
    - "Ein zehnjähriges Kind darf dort nicht hinein."
    - "Bilder dürfen dort nicht gemacht werden."
    unsupported:
    - "Keine Fotos, keine Kinder unter ⟦18⟧"
    - "Kinder unter 14 Jahren haben dort ⟦nur mit dem Gastgeber⟧ Zutritt."
    - "Dort gilt Fotoverbot⟦, weshalb Handys am Empfang abgegeben werden⟧."
- language: de
  chunks:
  - |-
    Hotfix ausliefern
    Hotfixes zweigen von `stable` ab, Features von `develop`.
    ```
    git switch -c hotfix/<ticket> origin/stable
    git push -u origin hotfix/<ticket>
    ```
    Der Merge Request braucht eine Freigabe (Features: zwei) und eine grüne Pipeline. Nach dem Merge setzt der Bereitschaftsdienst das Tag, das die Auslieferung startet. Anschließend `stable` nach `develop` mergen. Force-Push ist auf beiden Zweigen verboten, auf eigenen Branches ist `--force-with-lease` erlaubt.
  questions:
  - question: "Wie liefere ich einen Hotfix aus?"
    supported:
    - "Legen Sie von origin/stable aus einen Branch hotfix/<ticket> an und pushen Sie ihn."
    - "git push -u origin hotfix/<ticket>"
    - "Ausgerollt wird, sobald die Bereitschaft nach dem Merge das Tag gesetzt hat."
    - "Zum Schluss wird stable in develop übernommen."
    unsupported:
    - "git switch -c hotfix/<ticket> origin/⟦develop⟧"
    - "git push ⟦--force origin stable⟧"
    - "Anschließend mergen Sie ⟦develop nach stable⟧."
    - "Nach dem Merge setzt der Bereitschaftsdienst das Tag⟦, informiert die Kunden⟧ und startet so die Auslieferung."
  - question: "Wie viele Freigaben braucht ein Hotfix?"
    supported:
    - "Eine"
    - "Anders als bei Features reicht eine einzige, die Pipeline muss aber erfolgreich durchlaufen."
    unsupported:
    - "⟦Zwei⟧"
    - "Es reicht eine einzige, und ⟦in dringenden Fällen darf die Pipeline übersprungen werden⟧."
  - question: "Darf ich auf meinem eigenen Branch force-pushen?"
    supported:
    - "Ja, mit --force-with-lease."
    - "Auf stable und develop ist Force-Push verboten, auf eigenen Branches ist --force-with-lease erlaubt."
    unsupported:
    - "⟦Nein⟧, Force-Push ist ⟦auf allen Zweigen⟧ verboten."
    - "Ja, --force-with-lease ist auf eigenen Branches ⟦und auf develop⟧ erlaubt."
- language: de
  chunks:
  - |-
    Kombidämpfer Vapora 10 reinigen
    Täglich nach der Mittagsausgabe: Garraum auf unter 60 °C abkühlen lassen, Bleche herausnehmen, zwei grüne Tabs in das Bodensieb legen und das Programm „Mittel“ (90 Minuten) starten. Nach Geflügel „Intensiv“ (150 Minuten) mit vier Tabs wählen. Tabs nur mit Handschuhen anfassen. Die Türdichtung feucht abwischen und die Tür über Nacht angelehnt lassen.
  - |-
    Entkalken
    Einmal im Quartal entkalkt der Kundendienst das Gerät. Das Küchenpersonal darf keinen Entkalker einfüllen.
  questions:
  - question: "Wie reinige ich den Kombidämpfer?"
    supported:
    - "Warten Sie, bis der Innenraum kühler als 60 °C ist, und räumen Sie die Bleche aus."
    - "Für die normale Tagesreinigung kommen zwei grüne Tabs ins Bodensieb, dann läuft das Programm Mittel anderthalb Stunden."
    - "Fassen Sie die Tabs nie mit bloßen Händen an."
    - "Türdichtung feucht abwischen"
    unsupported:
    - "Legen Sie ⟦vier⟧ grüne Tabs in das Bodensieb und starten Sie das Programm Mittel."
    - "Die Türdichtung feucht abwischen und die Tür über Nacht ⟦geschlossen⟧ lassen."
    - "Warten Sie, bis der Innenraum kühler als 60 °C ist, und ⟦spritzen Sie ihn mit dem Hochdruckreiniger aus⟧."
    - "⟦Die Bleche können im Gerät bleiben.⟧"
  - question: "Welches Programm nehme ich nach Hähnchen?"
    supported:
    - "Intensiv mit vier Tabs"
    - "Nach Geflügel ist Intensiv dran, das eine Stunde länger läuft als Mittel."
    unsupported:
    - "⟦Mittel mit zwei⟧ Tabs"
    - "Nach Geflügel wählen Sie Intensiv, das ⟦90⟧ Minuten dauert."
  - question: "Kann ich selbst entkalken?"
    supported:
    - "Nein, das erledigt alle drei Monate der Kundendienst."
    - "Das Küchenpersonal darf keinen Entkalker einfüllen."
    unsupported:
    - "Nein, ⟦sonst erlischt die Garantie⟧."
    - "⟦Ja⟧, einmal im Quartal entkalkt ⟦das Küchenpersonal⟧ das Gerät."
- language: de
  chunks:
  - |-
    Zweiten Faktor auf ein neues Handy übertragen
    1. Am PC Mein Konto > Sicherheit > Geräte öffnen.
    2. „Gerät hinzufügen“ wählen und den QR-Code mit der App Schlüsselbund scannen.
    3. Den sechsstelligen Code bestätigen.
    4. Erst jetzt das alte Gerät entfernen.
    Ohne altes Handy melden Sie sich mit einem der zehn Notfallcodes an; jeder gilt nur einmal. Fehlen auch diese, setzt der Servicedesk den Faktor nach einem Videoanruf zurück. Per E-Mail ist das nicht möglich.
  questions:
  - question: "Wie ziehe ich 2FA aufs neue Handy um?"
    supported:
    - "Gehen Sie am Rechner zu Mein Konto > Sicherheit > Geräte und klicken Sie auf Gerät hinzufügen."
    - "Scannen Sie den QR-Code mit Schlüsselbund und bestätigen Sie den Code aus sechs Stellen."
    - "Das bisherige Telefon nehmen Sie ganz zuletzt heraus."
    unsupported:
    - "Entfernen Sie ⟦zuerst⟧ das alte Gerät und wählen Sie ⟦dann⟧ Gerät hinzufügen."
    - "Scannen Sie den QR-Code mit Schlüsselbund und bestätigen Sie den Code aus ⟦zehn⟧ Stellen."
    - "Öffnen Sie am PC Mein Konto > ⟦Datenschutz⟧ > Geräte."
  - question: "Mein altes Handy ist weg. Wie komme ich rein?"
    supported:
    - "Mit einem Notfallcode"
    - "Sie haben zehn Notfallcodes, von denen sich keiner ein zweites Mal verwenden lässt."
    - "Haben Sie auch die Notfallcodes nicht mehr, hilft der Servicedesk nach einem Videotelefonat weiter."
    unsupported:
    - "Mit einem ⟦SMS-Code⟧"
    - "Melden Sie sich mit einem Notfallcode an, jeder gilt ⟦zehnmal⟧."
    - "Haben Sie auch die Notfallcodes nicht mehr, setzt der Servicedesk den Faktor zurück⟦, was bis zu zwei Werktage dauert⟧."
  - question: "Geht das Zurücksetzen per Mail?"
    supported:
    - "Nein, dafür ist ein Videoanruf nötig."
    - "Per E-Mail ist das nicht möglich."
    unsupported:
    - "⟦Ja⟧, der Servicedesk setzt den Faktor ⟦per E-Mail⟧ zurück."
    - "Nein, Sie müssen ⟦persönlich vorbeikommen⟧."
- language: de
  chunks:
  - |-
    Monatsabschluss – Termine (AT = Arbeitstag des Folgemonats)
    AT 1: Das Lager meldet die Bestände.
    AT 2: Die Fachbereiche melden ausstehende Rechnungen ab 500 Euro für die Rückstellungen.
    AT 3: Die Anlagenbuchhaltung startet den Abschreibungslauf.
    AT 5: Die Hauptbuchhaltung sperrt die Periode um 16 Uhr.
    AT 7: Das Controlling verschickt den Bericht.
    Eine gesperrte Periode öffnet nur die kaufmännische Leitung auf schriftlichen Antrag. Für den Dezemberabschluss verschieben sich alle Termine um fünf Arbeitstage nach hinten.
  questions:
  - question: "When is the period locked?"
    supported:
    - "On the fifth working day, at 4 p.m."
    - "General ledger accounting locks it two working days before the report goes out."
    - "For the December close, the lock moves to working day 10."
    unsupported:
    - "On the ⟦seventh⟧ working day, at 4 p.m."
    - "⟦Controlling⟧ locks the period on working day 5."
    - "For the December close, all dates move five working days ⟦earlier⟧."
  - question: "What do the departments have to report?"
    supported:
    - "They report outstanding invoices of 500 euros or more, which are needed for the accruals."
    - "This is due on the second working day of the following month."
    - "Stock levels come from the warehouse on day one."
    unsupported:
    - "They report outstanding invoices of ⟦up to⟧ 500 euros."
    - "This is due on the second working day⟦, using the spreadsheet template on the intranet⟧."
    - "The departments report ⟦stock levels on day one⟧."
  - question: "Can a locked period be reopened?"
    supported:
    - "Yes, but only by the commercial management and on written request."
    - "Yes"
    unsupported:
    - "⟦No, late entries always go into the next month.⟧"
    - "Yes, ⟦a phone call⟧ to the commercial management is enough."
- language: de
  chunks:
  - |-
    Knoten im Schwarmo-Cluster warten
    Immer nur einen Knoten gleichzeitig warten.
    ```
    schwarmo node cordon k3
    schwarmo node drain k3 --timeout 300
    ```
    `cordon` verhindert neue Aufgaben, `drain` verschiebt die laufenden auf andere Knoten. Der Timeout wird in Sekunden angegeben. Danach Updates einspielen, neu starten und den Knoten mit `schwarmo node resume k3` freigeben. Die Option `--purge` löscht lokale Volumes und darf auf den Datenbankknoten k1 und k2 nicht verwendet werden.
  questions:
  - question: "Wie nehme ich k3 in Wartung?"
    supported:
    - "Sperren Sie k3 mit cordon für neue Aufgaben und räumen Sie ihn dann mit drain leer."
    - "schwarmo node drain k3"
    - "Nach Update und Neustart holen Sie ihn mit schwarmo node resume k3 zurück in den Betrieb."
    - "Der Wert 300 beim Timeout entspricht fünf Minuten."
    - "Warten Sie nie mehrere Knoten parallel."
    unsupported:
    - "schwarmo node drain ⟦k1⟧ --timeout 300"
    - "⟦drain⟧ verhindert neue Aufgaben, ⟦cordon⟧ verschiebt die laufenden auf andere Knoten."
    - "Nach Update und Neustart geben Sie ihn mit schwarmo node ⟦uncordon⟧ k3 frei."
    - "Nach Ablauf der 300 Sekunden ⟦werden verbliebene Aufgaben hart beendet⟧."
    - "Geben Sie den Knoten mit resume frei und spielen Sie ⟦danach⟧ die Updates ein."
  - question: "Darf ich --purge auf k2 benutzen?"
    supported:
    - "Nein, k2 ist ein Datenbankknoten, und dort ist die Option untersagt."
    - "Die Option --purge löscht lokale Volumes."
    - "Nein, weder auf k2 noch auf k1."
    unsupported:
    - "⟦Ja, nur auf k1⟧ darf die Option nicht verwendet werden."
    - "Die Option --purge löscht ⟦nur zwischengespeicherte Dateien⟧."
    - "Nein, ⟦außer Sie haben die Volumes vorher gesichert⟧."
- language: de
  chunks:
  - |-
    Betäubungsmittel auf Station
    Den Schlüssel zum BtM-Schrank trägt die Schichtleitung am Körper. Jede Entnahme wird sofort mit Datum, Patient und Menge ins BtM-Buch eingetragen. Fehleinträge einmal durchstreichen, sodass sie lesbar bleiben; Korrekturroller sind verboten. Bei jeder Übergabe zählen zwei Fachkräfte den Bestand, die Stationsärztin prüft das Buch monatlich.
    Zerbrochene Ampullen werden vor zwei Zeugen entsorgt. Pflegeschüler dürfen zusehen, aber nichts entnehmen. Das Buch wird drei Jahre ab dem letzten Eintrag aufbewahrt.
  questions:
  - question: "Wie dokumentiere ich eine BtM-Entnahme?"
    supported:
    - "Notieren Sie im BtM-Buch unverzüglich, wann Sie wie viel für wen entnommen haben."
    - "Wenn Sie sich verschreiben, streichen Sie den Eintrag einmal durch, sodass er lesbar bleibt."
    - "Datum, Patient und Menge"
    unsupported:
    - "Jede Entnahme wird ⟦bei der Übergabe⟧ mit Datum, Patient und Menge ins BtM-Buch eingetragen."
    - "Wenn Sie sich verschreiben, ⟦machen Sie den Eintrag unkenntlich⟧."
    - "Datum, Patient, Menge ⟦und Chargennummer⟧"
  - question: "Wer kontrolliert den Bestand?"
    supported:
    - "Zwei Fachkräfte zählen ihn bei jeder Übergabe nach."
    - "Zusätzlich sieht die Stationsärztin einmal im Monat das Buch durch."
    - "Aufzuheben ist das Buch drei Jahre, gerechnet ab der letzten Eintragung."
    unsupported:
    - "Die ⟦Schichtleitung⟧ prüft das Buch monatlich."
    - "Zwei Fachkräfte zählen ihn bei jeder Übergabe nach ⟦und melden Abweichungen der Polizei⟧."
    - "Das Buch wird drei Jahre ab dem ⟦ersten⟧ Eintrag aufbewahrt."
  - question: "Dürfen Schüler etwas aus dem Schrank nehmen?"
    supported:
    - "Nein, ihnen ist nur das Zuschauen erlaubt."
    - "Nein"
    unsupported:
    - "⟦Ja, vor zwei Zeugen.⟧"
    - "Nein, Pflegeschüler dürfen ⟦weder zusehen noch⟧ etwas entnehmen."
- language: de
  chunks:
  - |-
    Projektdaten auf das NAS spiegeln
    ```bash
    spiegel sync /home/projekte/ nas02:/archiv/projekte/ --exclude '*.tmp' --limit 20M
    ```
    Zuerst steht die Quelle, dann das Ziel. `--limit` begrenzt die Bandbreite und ist zwischen 7 und 18 Uhr Pflicht. `-n` simuliert den Lauf, `-v` zeigt jede Datei. `--delete` entfernt im Ziel alles, was in der Quelle fehlt, und darf nur nach Rücksprache mit der Projektleitung gesetzt werden. Abgebrochene Läufe setzt `--resume` fort.
  questions:
  - question: "Wie kopiere ich die Projekte aufs NAS?"
    supported:
    - "spiegel sync /home/projekte/ nas02:/archiv/projekte/ --limit 20M"
    - "Dateien mit der Endung .tmp lassen Sie über --exclude aus."
    - "Wenn Sie mittags kopieren, müssen Sie die Übertragungsrate mit --limit drosseln."
    - "Reißt die Übertragung ab, machen Sie mit --resume weiter."
    unsupported:
    - "spiegel sync ⟦nas02:/archiv/projekte/ /home/projekte/⟧ --limit 20M"
    - "spiegel sync /home/projekte/ nas02:/archiv/projekte/ --exclude '*.tmp' ⟦--delete⟧"
    - "Die Option --limit ist zwischen ⟦18 und 7⟧ Uhr Pflicht."
    - "Mit --limit 20M ⟦überspringen Sie Dateien, die größer als 20 MB sind⟧."
  - question: "Wie teste ich den Lauf vorher?"
    supported:
    - "Mit -n"
    - "Hängen Sie -n an, dann wird der Lauf nur simuliert."
    unsupported:
    - "Mit ⟦-v⟧"
    - "Hängen Sie -n an, dann wird der Lauf simuliert ⟦und ein Bericht per Mail verschickt⟧."
  - question: "Was macht --delete?"
    supported:
    - "Es löscht auf der Zielseite alles, was es in der Quelle nicht gibt."
    - "Sprechen Sie mit der Projektleitung, bevor Sie diese Option verwenden."
    unsupported:
    - "Es entfernt ⟦in der Quelle alles, was im Ziel fehlt⟧."
    - "⟦Entfernte Dateien bleiben noch 30 Tage im Papierkorb des NAS.⟧"
- language: de
  chunks:
  - |-
    Austritt von Beschäftigten
    Die Personalabteilung bestätigt die Kündigung innerhalb von drei Arbeitstagen und informiert die IT. Die Führungskraft plant die Übergabe und liefert spätestens zwei Wochen vor dem Austritt den Zeugnisentwurf.
    Am letzten Arbeitstag gehen Laptop und Handy an die IT, Schlüssel und Ausweis an den Empfang. Die Konten werden an diesem Tag um 18 Uhr gesperrt, bei einer Freistellung sofort. Das Postfach wird nach 60 Tagen gelöscht; eine Weiterleitung wird nicht eingerichtet.
  questions:
  - question: "Wo gebe ich meine Sachen ab?"
    supported:
    - "Geräte bei der IT, Schlüssel und Ausweis am Empfang"
    - "Laptop und Handy bringen Sie an Ihrem letzten Arbeitstag zur IT."
    unsupported:
    - "Am letzten Arbeitstag gehen Schlüssel und Ausweis an ⟦die Personalabteilung⟧."
    - "Laptop und Handy bringen Sie ⟦auf Werkseinstellungen zurückgesetzt⟧ zur IT."
  - question: "Was muss ich als Führungskraft bei einer Kündigung tun?"
    supported:
    - "Sie organisieren die Übergabe und entwerfen das Zeugnis."
    - "Der Entwurf fürs Zeugnis muss 14 Tage vor dem Ausscheiden vorliegen."
    - "Die IT wird von der Personalabteilung informiert, die auch die Kündigung bestätigt."
    unsupported:
    - "Die ⟦Führungskraft⟧ bestätigt die Kündigung innerhalb von drei Arbeitstagen und informiert die IT."
    - "Den Zeugnisentwurf liefern Sie spätestens zwei Wochen ⟦nach⟧ dem Austritt."
    - "⟦Führen Sie ein Abschlussgespräch, um die Gründe für den Wechsel zu erfahren.⟧"
  - question: "Werden meine Mails nach dem Austritt weitergeleitet?"
    supported:
    - "Nein, und nach etwa zwei Monaten wird das Postfach gelöscht."
    - "Eine Weiterleitung wird nicht eingerichtet."
    - "Wer freigestellt wird, verliert den Zugang zu seinen Konten auf der Stelle."
    unsupported:
    - "⟦Ja, 60 Tage lang.⟧"
    - "Nein, ⟦Absender erhalten aber eine automatische Antwort⟧."
    - "Bei einer Freistellung wird ⟦das Postfach sofort gelöscht⟧."
- language: de
  chunks:
  - |-
    Paketquelle hinter dem Firmenproxy
    In `~/.config/paketo/config.toml` eintragen:
    ```toml
    [registry]
    url = "https://pakete.intern.example"
    timeout = 45
    ca_file = "/etc/ssl/firma-ca.pem"
    ```
    Das Token gehört nicht in diese Datei, sondern in die Umgebungsvariable `PAKETO_TOKEN`. Test: `paketo ping`. Fehler 401 bedeutet ein abgelaufenes Token, Fehler 495 ein fehlendes Firmenzertifikat. Die Zertifikatsprüfung darf nicht mit `--insecure` abgeschaltet werden.
  questions:
  - question: "How do I configure the package registry?"
    supported:
    - "In ~/.config/paketo/config.toml, set url to https://pakete.intern.example under [registry]."
    - "Keep the token out of the file and put it in the PAKETO_TOKEN environment variable."
    - "You can test the setup with paketo ping."
    - "timeout = 45"
    unsupported:
    - "In ⟦/etc/paketo⟧/config.toml, set url to https://pakete.intern.example under [registry]."
    - "Add your token ⟦to config.toml⟧ as PAKETO_TOKEN."
    - "⟦Run paketo login⟧ and then test the setup with paketo ping."
    - "timeout = ⟦495⟧"
  - question: "What does error 495 mean?"
    supported:
    - "The company certificate is missing."
    - "It points to a missing company certificate, whereas an expired token gives 401."
    unsupported:
    - "⟦An expired token⟧"
    - "It means the company certificate is missing⟦, which usually happens after an operating system update⟧."
  - question: "Can I use --insecure?"
    supported:
    - "No, turning off certificate verification is not allowed."
    - "No"
    unsupported:
    - "⟦Yes, as a temporary workaround for error 495.⟧"
    - "No, that flag ⟦was removed in the latest version⟧."
- language: de
  chunks:
  - |-
    Spritzgießmaschine: Störung E17 (Werkzeugschutz)
    E17 erscheint, wenn ein Teil zwischen den Werkzeughälften klemmt.
    1. Auf Handbetrieb schalten und das Werkzeug ganz öffnen.
    2. Schutztür öffnen und das Teil mit dem Messingstab lösen. Kein Stahlwerkzeug benutzen.
    3. Tür schließen und mit der blauen Taste quittieren.
    4. Die ersten fünf Schuss aussortieren.
    Tritt E17 dreimal in einer Schicht auf, den Einrichter rufen. Nur er darf die Schließkraft ändern. Bei mehr als 20 Minuten Stillstand die Zylinderheizung auf 150 °C absenken.
  questions:
  - question: "Wie behebe ich E17?"
    supported:
    - "Wechseln Sie in den Handbetrieb und fahren Sie das Werkzeug vollständig auf."
    - "Das eingeklemmte Teil holen Sie mit dem Messingstab heraus, nicht mit Werkzeug aus Stahl."
    - "Tür schließen und mit der blauen Taste quittieren"
    - "Danach kommen die ersten fünf Schuss nicht zu den Gutteilen."
    unsupported:
    - "Das eingeklemmte Teil holen Sie mit dem Messingstab ⟦oder einem Schraubendreher⟧ heraus."
    - "Quittieren Sie mit der blauen Taste und schließen Sie ⟦danach⟧ die Tür."
    - "Die ersten ⟦drei⟧ Schuss aussortieren"
    - "⟦Überbrücken Sie den Türschalter, damit Sie das Werkzeug bei offener Tür bewegen können.⟧"
  - question: "Wann muss der Einrichter kommen?"
    supported:
    - "Beim dritten E17 in derselben Schicht"
    - "Sie brauchen ihn auch, wenn die Schließkraft verstellt werden soll, denn das darf sonst niemand."
    unsupported:
    - "⟦Bei mehr als 20 Minuten Stillstand⟧"
    - "Tritt E17 dreimal in einer ⟦Woche⟧ auf, rufen Sie den Einrichter."
  - question: "Muss ich bei einer halben Stunde Stillstand etwas tun?"
    supported:
    - "Ja, senken Sie die Zylinderheizung auf 150 °C ab."
    - "Ja, ab einer Pause von über 20 Minuten wird die Heizung des Zylinders heruntergeregelt."
    unsupported:
    - "Ja, senken Sie die Zylinderheizung ⟦um⟧ 150 °C ab."
    - "⟦Nein, die Maschine regelt die Heizung dann von selbst herunter.⟧"
- language: de
  chunks:
  - |-
    Funktionspostfach in Postino einbinden
    Den Zugriff beantragt der Postfachverantwortliche per Ticket. Nach der Freigabe:
    1. Extras > Konten > Erweitert öffnen.
    2. Unter „Weitere Postfächer“ die Adresse eintragen. Ein eigenes Passwort gibt es nicht.
    3. Postino neu starten.
    Um mit der Adresse zu senden, im Mailfenster über Ansicht > Felder das Feld „Von“ einblenden. Dafür ist zusätzlich das Recht „Senden als“ nötig. In der Handy-App stehen Funktionspostfächer nicht zur Verfügung, im Browser schon.
  questions:
  - question: "Wie binde ich das Teampostfach ein?"
    supported:
    - "Öffnen Sie Extras > Konten > Erweitert und tragen Sie die Adresse unter Weitere Postfächer ein."
    - "Vorher muss die für das Postfach verantwortliche Person den Zugriff per Ticket anfordern."
    - "Zum Abschluss beenden Sie das Programm und öffnen es erneut."
    unsupported:
    - "Öffnen Sie ⟦Ansicht > Felder⟧ und tragen Sie die Adresse unter Weitere Postfächer ein."
    - "Geben Sie die Adresse ⟦und das Passwort des Postfachs⟧ ein."
    - "Zum Abschluss starten Sie ⟦den Rechner⟧ neu."
  - question: "Wie sende ich von der Teamadresse?"
    supported:
    - "Blenden Sie über Ansicht > Felder das Feld Von ein."
    - "Der bloße Zugriff genügt nicht, Sie brauchen außerdem die Berechtigung Senden als."
    unsupported:
    - "Blenden Sie über Ansicht > Felder das Feld ⟦Senden als⟧ ein."
    - "Sie brauchen die Berechtigung Senden als⟦, die mit dem Zugriff automatisch vergeben wird⟧."
  - question: "Geht das auch im Browser?"
    supported:
    - "Ja"
    - "Ja, nur die App auf dem Smartphone unterstützt solche Postfächer nicht."
    - "Im Browser stehen Funktionspostfächer zur Verfügung."
    unsupported:
    - "⟦Nein⟧"
    - "Ja, im Browser ⟦und in der Handy-App⟧ stehen Funktionspostfächer zur Verfügung."
    - "⟦Klicken Sie dort oben rechts auf Ihr Profilbild.⟧"
- language: de
  chunks:
  - |-
    Mahnwesen
    Sieben Tage nach Fälligkeit geht eine kostenlose Zahlungserinnerung per E-Mail hinaus. Nach 21 Tagen folgt die erste Mahnung (5 Euro), nach 35 Tagen die zweite (10 Euro) per Einschreiben, verbunden mit einer Liefersperre. Über die Abgabe ans Inkasso entscheidet die Leitung Finanzen.
    Nicht gemahnt werden Beträge unter 20 Euro und Rechnungen mit offener Reklamation. Bei Schlüsselkunden ruft vor der ersten Mahnung der Vertrieb an. Ratenzahlung darf die Debitorenbuchhaltung für höchstens sechs Monate zusagen.
  questions:
  - question: "Wie läuft das Mahnverfahren?"
    supported:
    - "Eine Woche nach Fälligkeit wird der Kunde gebührenfrei per Mail erinnert."
    - "Mit der zweiten Mahnung, die 10 Euro kostet, wird der Kunde nicht mehr beliefert."
    - "Über die Abgabe ans Inkasso entscheidet die Leitung Finanzen."
    - "Wichtige Kunden, die als Schlüsselkunden geführt sind, bekommen erst einen Anruf vom Vertrieb, ehe sie gemahnt werden."
    unsupported:
    - "Nach 21 Tagen folgt die erste Mahnung⟦, verbunden mit einer Liefersperre⟧."
    - "Bei Schlüsselkunden ruft vor der ersten Mahnung ⟦die Debitorenbuchhaltung⟧ an."
    - "Bleibt auch die zweite Mahnung erfolglos, geht die Forderung ⟦automatisch⟧ ans Inkasso."
    - "Die zweite Mahnung kommt nach 35 Tagen per Einschreiben und kostet 10 Euro ⟦zuzüglich Verzugszinsen⟧."
  - question: "Mahnen wir eine reklamierte Rechnung?"
    supported:
    - "Nein, nicht solange die Reklamation offen ist."
    - "Auch Kleinbeträge unter 20 Euro bleiben außen vor."
    unsupported:
    - "⟦Ja, sofern sie über 20 Euro liegt.⟧"
    - "Nein, Rechnungen mit offener Reklamation werden ⟦storniert⟧."
  - question: "Wie lange darf eine Ratenzahlung laufen?"
    supported:
    - "Höchstens ein halbes Jahr"
    - "Die Debitorenbuchhaltung kann bis zu sechs Monate gewähren."
    unsupported:
    - "⟦Mindestens⟧ sechs Monate"
    - "⟦Der Vertrieb⟧ kann bis zu sechs Monate gewähren."
- language: de
  chunks:
  - |-
    Datenvolume vergrößern (Linux-VMs)
    1. In der Verwaltungskonsole einen Snapshot anlegen.
    2. Die virtuelle Platte erweitern. Verkleinern ist nicht möglich.
    3. In der VM:
    ```
    sudo pvresize /dev/vdb
    sudo lvextend -L +50G /dev/daten/archiv
    sudo xfs_growfs /archiv
    ```
    Bei ext4 statt des letzten Befehls `sudo resize2fs /dev/daten/archiv` verwenden. Ein Neustart ist nicht nötig, das Volume bleibt eingehängt. Den Snapshot nach spätestens drei Tagen löschen.
  questions:
  - question: "Wie vergrößere ich /archiv um 50 GB?"
    supported:
    - "sudo lvextend -L +50G /dev/daten/archiv"
    - "Machen Sie einen Snapshot, erweitern Sie die virtuelle Platte und führen Sie in der VM pvresize, lvextend und xfs_growfs aus."
    - "sudo pvresize /dev/vdb"
    - "Der Snapshot darf höchstens 72 Stunden liegen bleiben."
    unsupported:
    - "sudo lvextend -L ⟦50G⟧ /dev/daten/archiv"
    - "sudo ⟦pvcreate⟧ /dev/vdb"
    - "Führen Sie in der VM ⟦zuerst xfs_growfs, dann lvextend und zuletzt pvresize⟧ aus."
    - "Legen Sie danach ⟦mit mkfs.xfs das Dateisystem neu an⟧."
  - question: "Was ist bei ext4 anders?"
    supported:
    - "Dort ersetzt resize2fs den Aufruf von xfs_growfs, der Rest bleibt gleich."
    - "sudo resize2fs /dev/daten/archiv"
    unsupported:
    - "Dort ersetzt resize2fs den Aufruf von ⟦lvextend⟧, der Rest bleibt gleich."
    - "sudo resize2fs ⟦/dev/vdb⟧"
  - question: "Muss ich die VM neu starten?"
    supported:
    - "Nein, das geht im laufenden Betrieb."
    - "Sie müssen weder neu starten noch das Volume aushängen."
    unsupported:
    - "Nein, ⟦aber das Volume muss vorher ausgehängt werden⟧."
    - "⟦Ja, sonst wird die neue Größe nicht erkannt.⟧"
- language: de
  chunks:
  - |-
    Mobiles Arbeiten
    Nach der Probezeit sind bis zu drei Tage pro Woche mobil möglich, für Teilzeitkräfte unter 25 Stunden zwei. Der Dienstag ist für alle Bürotag. Die Tage werden bis Freitag der Vorwoche im Teamkalender eingetragen; eine Genehmigung ist nicht nötig.
    Arbeiten aus dem EU-Ausland ist an 20 Tagen im Jahr erlaubt und muss vier Wochen vorher bei der Personalabteilung beantragt werden. Die Firma stellt Monitor und Headset, zahlt aber weder Strom noch Internet. Papierakten bleiben im Büro.
  questions:
  - question: "How many days can I work from home?"
    supported:
    - "Up to three a week"
    - "If you work fewer than 25 hours, the limit is two days."
    - "You need no approval, just enter the days in the team calendar by Friday of the week before."
    unsupported:
    - "Up to three days a week are possible, ⟦even during⟧ your probation period."
    - "⟦Friday⟧ is an office day for everyone."
    - "Enter the days in the team calendar ⟦and wait for your manager to approve them⟧."
  - question: "Can I work from another EU country?"
    supported:
    - "Yes, for 20 days a year, provided you apply to HR four weeks ahead."
    - "Paper files must stay in the office."
    unsupported:
    - "Yes, for ⟦four weeks at a time⟧, provided you apply to HR ⟦20 days⟧ ahead."
    - "⟦No, this is ruled out for tax reasons.⟧"
  - question: "What does the company provide?"
    supported:
    - "A monitor and a headset"
    - "Your electricity and internet bills are not covered."
    - "It supplies a screen and a headset but does not pay for your internet connection."
    unsupported:
    - "A monitor, a headset ⟦and an office chair⟧"
    - "It supplies a screen and a headset ⟦and pays⟧ for your internet connection."
    - "⟦You can claim a flat monthly allowance for electricity.⟧"
- language: de
  chunks:
  - |-
    Geplante Aufgaben mit Taktor
    Aufgaben liegen als Datei in `/etc/taktor/jobs.d/`:
    ```ini
    [export]
    command = /opt/erp/bin/export.sh
    at = 02:30
    days = mo-fr
    user = erp
    retries = 2
    ```
    Aufgaben dürfen nicht als root laufen. Nach dem Speichern `taktor validate` und dann `taktor apply` ausführen. `taktor run export` startet die Aufgabe sofort, `taktor pause export` setzt sie aus. Die Ausgabe des letzten Laufs zeigt `taktor log export --last`.
  questions:
  - question: "Wie lege ich eine geplante Aufgabe an?"
    supported:
    - "Speichern Sie eine Datei mit Befehl, Uhrzeit, Tagen und Benutzer in /etc/taktor/jobs.d/."
    - "Danach rufen Sie erst taktor validate und anschließend taktor apply auf."
    - "Als Benutzer kommt root nicht infrage."
    unsupported:
    - "Speichern Sie eine Datei mit Befehl, Uhrzeit, Tagen und Benutzer in ⟦/opt/erp/bin/⟧."
    - "user = ⟦root⟧"
    - "Danach rufen Sie taktor validate auf ⟦und machen die Datei mit chmod 777 ausführbar⟧."
  - question: "Wann läuft der Export?"
    supported:
    - "Montag bis Freitag um halb drei nachts"
    - "Am Wochenende ist kein Lauf geplant."
    unsupported:
    - "⟦Täglich⟧ um 02:30 Uhr"
    - "Er läuft von Montag bis Freitag um ⟦halb zwei⟧ in der Nacht."
  - question: "Wie starte ich den Export von Hand?"
    supported:
    - "taktor run export"
    - "Mit taktor run export geht es sofort los, und die Ausgabe sehen Sie hinterher mit taktor log export --last."
    - "Zum Aussetzen dient dagegen taktor pause export."
    unsupported:
    - "taktor ⟦apply⟧ export"
    - "Mit taktor run export startet die Aufgabe sofort⟦, der nächste geplante Lauf entfällt dann⟧."
    - "Die Ausgabe des letzten Laufs zeigt taktor ⟦run⟧ export --last."
- language: de
  chunks:
  - |-
    Wareneingang prüfen
    Noch im Beisein des Fahrers Packstücke zählen und auf Schäden prüfen. Schäden fotografieren und auf dem Frachtbrief vom Fahrer gegenzeichnen lassen. Kühlware wird zuerst geprüft: Bei mehr als 7 °C, bei Tiefkühlware wärmer als −15 °C, ist die Annahme zu verweigern.
    Die Buchung erfolgt am selben Tag. Verdeckte Mängel meldet das Lager binnen zwei Werktagen dem Einkauf, der beim Lieferanten reklamiert. Beanstandete Ware kommt mit rotem Anhänger ins Sperrlager; freigeben darf sie nur die Qualitätssicherung.
  questions:
  - question: "Was mache ich bei einem beschädigten Karton?"
    supported:
    - "Machen Sie Fotos und lassen Sie sich den Schaden vom Fahrer auf dem Frachtbrief bestätigen."
    - "Beanstandete Ware kommt mit rotem Anhänger ins Sperrlager."
    - "Wieder heraus darf die Ware erst mit Zustimmung der Qualitätssicherung."
    unsupported:
    - "Schäden fotografieren und auf dem Frachtbrief vom ⟦Einkauf⟧ gegenzeichnen lassen."
    - "Beanstandete Ware kommt mit rotem Anhänger ins Sperrlager ⟦und wird nach einer Woche vernichtet⟧."
    - "Wieder heraus darf die Ware erst mit Zustimmung der ⟦Lagerleitung⟧."
  - question: "Darf ich Kühlware mit 9 °C annehmen?"
    supported:
    - "Nein, die Grenze liegt bei 7 °C."
    - "Sie ist zwei Grad zu warm und muss abgelehnt werden."
    unsupported:
    - "⟦Ja, die Grenze liegt bei 15 °C.⟧"
    - "Nein, ⟦außer der Fahrer legt ein lückenloses Temperaturprotokoll vor⟧."
  - question: "Wer reklamiert verdeckte Mängel beim Lieferanten?"
    supported:
    - "Der Einkauf"
    - "Das Lager gibt den Mangel innerhalb von zwei Werktagen an den Einkauf weiter, und dieser wendet sich an den Lieferanten."
    - "Die Reklamation ist Sache des Einkaufs, nicht des Lagers."
    unsupported:
    - "⟦Die Qualitätssicherung⟧"
    - "Verdeckte Mängel meldet ⟦der Einkauf⟧ binnen zwei Werktagen ⟦dem Lager, das⟧ beim Lieferanten reklamiert."
    - "Das macht der Einkauf⟦, der zugleich die Zahlung der Rechnung stoppt⟧."
- language: de
  chunks:
  - |-
    Benutzer im Verzeichnis verwalten
    Konto anlegen:
    ```
    verza user add <kennung> --group vertrieb --expires 2031-12-31
    ```
    `--expires` ist nur bei Praktikanten Pflicht. Das Startpasswort gilt 48 Stunden und wird telefonisch mitgeteilt.
  - |-
    Gesperrte Konten
    Nach fünf Fehlversuchen ist ein Konto 30 Minuten gesperrt. `verza user unlock <kennung>` hebt die Sperre sofort auf, ohne das Passwort zu ändern. `verza user disable` legt ein Konto still, `verza user purge` löscht es samt Heimatverzeichnis endgültig.
  questions:
  - question: "Wie entsperre ich ein Konto?"
    supported:
    - "verza user unlock <kennung>"
    - "Sie können auch eine halbe Stunde warten, dann endet die Sperre von selbst."
    - "Das bisherige Passwort bleibt nach unlock gültig."
    unsupported:
    - "verza user ⟦purge⟧ <kennung>"
    - "Der Befehl unlock hebt die Sperre sofort auf ⟦und ändert das Passwort⟧."
    - "Sie können auch ⟦fünf⟧ Minuten warten, dann endet die Sperre von selbst."
  - question: "Wie lege ich ein Konto für einen Praktikanten an?"
    supported:
    - "Verwenden Sie verza user add und geben Sie mit --expires unbedingt ein Ablaufdatum an."
    - "Das erste Passwort wird am Telefon durchgegeben und ist zwei Tage lang gültig."
    - "Die Gruppe legen Sie mit --group fest."
    unsupported:
    - "Die Option --expires ist bei Praktikanten ⟦optional⟧."
    - "Das Startpasswort gilt 48 Stunden und wird ⟦per E-Mail⟧ mitgeteilt."
    - "verza user add <kennung> --group vertrieb ⟦--admin⟧"
  - question: "Kann ich purge rückgängig machen?"
    supported:
    - "Nein, Konto und Heimatverzeichnis sind danach für immer weg."
    - "Wenn Sie ein Konto nur stilllegen wollen, nehmen Sie verza user disable."
    unsupported:
    - "⟦Ja⟧, purge ⟦legt ein Konto nur still⟧."
    - "Nein, das Konto ist für immer weg, ⟦das Heimatverzeichnis bleibt aber erhalten⟧."
- language: de
  chunks:
  - |-
    Räumung bei Feueralarm
    Bei Dauerton verlassen alle das Gebäude über die Treppenhäuser; Aufzüge sind tabu. Fenster und Türen schließen, aber nicht abschließen. Sammelplatz für Haus A ist der Besucherparkplatz, für Haus B die Wiese hinter der Kantine.
    Die Etagenhelfer kontrollieren Toiletten und Besprechungsräume und melden die Räumung dem Brandschutzbeauftragten. Zurück ins Gebäude geht es erst nach Freigabe durch die Feuerwehr. Der kurze Probeton am ersten Mittwoch im Monat erfordert keine Räumung.
  questions:
  - question: "Was mache ich bei Feueralarm?"
    supported:
    - "Nehmen Sie die Treppe nach draußen und auf keinen Fall den Fahrstuhl."
    - "Machen Sie Fenster und Türen zu, ohne sie abzusperren."
    - "Zurück ins Gebäude dürfen Sie erst nach Freigabe durch die Feuerwehr."
    - "Die Etagenhelfer sehen in den WCs und Besprechungsräumen nach und geben dann dem Brandschutzbeauftragten Bescheid."
    unsupported:
    - "Fenster und Türen schließen ⟦und abschließen⟧."
    - "Zurück ins Gebäude dürfen Sie erst nach Freigabe durch ⟦den Brandschutzbeauftragten⟧."
    - "⟦Fahren Sie Ihren Rechner herunter und⟧ nehmen Sie die Treppe nach draußen."
    - "Die Etagenhelfer sehen in den WCs und Besprechungsräumen nach und ⟦zählen am Sammelplatz alle Beschäftigten anhand einer Liste durch⟧."
  - question: "Wo ist der Sammelplatz für Haus B?"
    supported:
    - "Auf der Wiese hinter der Kantine"
    - "Haus B trifft sich hinter der Kantine, während Haus A zum Besucherparkplatz geht."
    unsupported:
    - "Auf dem ⟦Besucherparkplatz⟧"
    - "Haus B trifft sich auf der Wiese ⟦vor dem Haupteingang⟧."
  - question: "Muss ich beim Probeton raus?"
    supported:
    - "Nein, bei dem kurzen monatlichen Testsignal können Sie im Haus bleiben."
    - "Der Probeton ertönt am ersten Mittwoch im Monat."
    unsupported:
    - "⟦Ja⟧, der kurze Probeton am ersten Mittwoch im Monat erfordert ⟦eine⟧ Räumung."
    - "Nein, der Probeton ertönt ⟦jeden⟧ Mittwoch und erfordert keine Räumung."
