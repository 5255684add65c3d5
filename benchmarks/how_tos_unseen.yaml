# Model-written and model-labelled. For the published figures only: fit nothing on it.
- language: en
  kind: steps
  question: "how do I restore a single file from last night's backup"
  chunks:
    - |-
      Restoring individual files
      List the available snapshots with `korvault snap list --host <name>` and note the ID. Mount the snapshot read-only with `korvault mount <id> /mnt/restore`. Copy the file you need out of /mnt/restore, using `cp -p` so that owner and timestamps are kept. Finally release the snapshot with `korvault unmount /mnt/restore`. A forgotten mount is released automatically after four hours.
    - |-
      Restoring a whole volume
      Stop every service that writes to the volume. Run `korvault restore <id> --volume <name> --overwrite` and confirm by typing the volume name. All files created after the snapshot was taken are lost. Expect about 20 minutes per 100 GB on the office network. When the restore has finished, run `korvault verify --volume <name>` before you start the services again.
    - |-
      Snapshot schedule
      Korvault takes a snapshot of every registered host at 01:30 local time. Nightly snapshots are kept for 14 days, the Sunday snapshot for 12 weeks and the first snapshot of each month for two years. A host that is switched off at that time is backed up within an hour of its next start. You can take an extra snapshot at any time with `korvault snap now`.
    - |-
      Deleting snapshots
      `korvault snap drop <id>` removes a snapshot from the catalogue at once and cannot be undone. The space is only returned during the weekly compaction on Saturday. Snapshots that are mounted or under a legal hold cannot be dropped, and the command exits with status 9. Only members of the backup-admins group may drop snapshots of hosts that they do not own.
    - |-
      Excluding files from the backup
      Add one pattern per line to /etc/korvault/exclude.list. Patterns ending in a slash match directories only. By default /tmp, /var/cache and anything mounted below /mnt are skipped. Check the effect with `korvault snap now --dry-run`, which prints every path that would be left out. Exclusions do not change snapshots that already exist in the catalogue.
  reference: |-
    Find the snapshot ID (korvault snap list --host), mount it on /mnt/restore, copy the file out with cp -p, then korvault unmount.
  right: |-
    1. Find the snapshot ID: `korvault snap list --host <name>`
    2. Mount it (read-only): `korvault mount <id> /mnt/restore`
    3. Copy your file out with `cp -p` to preserve its owner and timestamps.
    4. Release the snapshot: `korvault unmount /mnt/restore`
  wrong: |-
    1. Find the snapshot ID: `korvault snap list --host <name>`
    2. Mount it (read-only): `korvault mount <id> /mnt/restore`
    3. Copy your file out with `cp -p` to preserve its owner and timestamps.
    4. Release the snapshot: `korvault snap drop <id>`
- language: de
  kind: steps
  question: "Kaffeeautomat Brevona 40 entkalken wie geht das"
  chunks:
    - |-
      Brühgruppe reinigen
      Die Brevona 40 fordert nach 200 Bezügen eine Reinigung an. Leeren Sie Tropfschale und Satzbehälter und werfen Sie eine Reinigungstablette in den Pulverschacht. Stellen Sie ein Gefäß mit 1 Liter unter den Auslauf und wählen Sie Pflege > Reinigen. Das Programm dauert etwa 8 Minuten und darf nicht unterbrochen werden. Die Brühgruppe gehört nicht in die Spülmaschine.
    - |-
      Entkalken
      Nehmen Sie zuerst den Wasserfilter aus dem Tank. Füllen Sie 1,5 Liter lauwarmes Wasser ein und lösen Sie darin zwei Entkalkertabletten auf. Stellen Sie ein Gefäß mit mindestens 2 Litern unter den Auslauf und wählen Sie Pflege > Entkalken. Nach etwa 25 Minuten ertönt ein Signal: Tank ausspülen, mit Frischwasser füllen und „Spülen“ drücken. Setzen Sie den Filter erst danach wieder ein. Verwenden Sie niemals Essig.
    - |-
      Wasserfilter wechseln
      Der Filter ist nach 60 Litern oder spätestens nach zwei Monaten erschöpft. Legen Sie die neue Patrone fünf Minuten in kaltes Wasser und drücken Sie sie in die Halterung am Tankboden, bis sie einrastet. Wählen Sie anschließend Pflege > Filter, damit der Zähler zurückgesetzt wird. Das Gerät spült dabei rund einen halben Liter Wasser durch die Heißwasserdüse.
    - |-
      Wasserhärte einstellen
      Halten Sie den beiliegenden Teststreifen eine Sekunde in Leitungswasser und lesen Sie nach einer Minute die Zahl der roten Felder ab. Tragen Sie diese Zahl unter Einstellungen > Wasserhärte ein. Ab Werk ist Stufe 3 gewählt. Je höher die Stufe, desto früher erscheint die Aufforderung zum Entkalken; mit eingesetztem Filter verdoppelt sich der Abstand ungefähr.
    - |-
      Milchsystem spülen
      Reinigen Sie das Milchsystem an jedem Arbeitstag. Geben Sie 30 ml Milchreiniger und 500 ml kaltes Wasser in den Reinigungsbecher und hängen Sie den Ansaugschlauch hinein. Wählen Sie Pflege > Milch. Wiederholen Sie den Vorgang danach mit klarem Wasser. Einmal pro Woche wird der Aufschäumer zerlegt und unter fließendem warmem Wasser mit der kleinen Bürste gesäubert.
  reference: |-
    Filter raus, 2 Tabletten in 1,5 l lauwarmem Wasser lösen, Gefäß unterstellen, Pflege > Entkalken. Nach dem Signal mit Frischwasser spülen, Filter wieder rein.
  right: |-
    Entfernen Sie den Wasserfilter und lösen Sie im Tank zwei Entkalkertabletten in 1,5 Litern lauwarmem Wasser auf. Dann stellen Sie ein mindestens 2 Liter großes Gefäß unter und starten Pflege > Entkalken. Wenn nach rund 25 Minuten das Signal kommt, spülen Sie den Tank aus, füllen frisches Wasser ein und drücken „Spülen“. Zum Schluss kommt der Filter zurück.
  wrong: |-
    Zunächst muss der Filter aus dem Tank. Geben Sie 1,5 Liter lauwarmes Wasser, zwei Entkalkertabletten und eine Tasse Essig hinein, platzieren Sie ein 2-Liter-Gefäß unter dem Auslauf und rufen Sie Pflege > Entkalken auf. Nach dem Signalton wird der Tank ausgespült, neu befüllt und das Gerät über „Spülen“ durchgespült; anschließend setzen Sie den Filter wieder ein.
- language: en
  kind: table
  question: "max load of the PT-20 pallet truck?"
  chunks:
    - |-
      Technical data: Halvik electric pallet trucks

      | Model | Rated load | Lift height | Fork length | Own weight |
      |---|---|---|---|---|
      | PT-12 | 1,200 kg | 115 mm | 1,000 mm | 138 kg |
      | PT-16 | 1,550 kg | 120 mm | 1,150 mm | 176 kg |
      | PT-20 | 1,950 kg | 125 mm | 1,150 mm | 245 kg |
      | PT-25 | 2,400 kg | 125 mm | 1,220 mm | 390 kg |

      The rated load is the maximum permitted load, evenly spread over both forks.
    - |-
      Batteries and charging

      | Model | Battery | Charging time | Typical run time |
      |---|---|---|---|
      | PT-12 | 24 V / 20 Ah | 2.5 h | 3 h |
      | PT-16 | 24 V / 40 Ah | 3.5 h | 5 h |
      | PT-20 | 48 V / 30 Ah | 4 h | 6 h |
      | PT-25 | 48 V / 60 Ah | 6 h | 8 h |

      Run times were measured at half the rated load on level concrete. Charge only in the marked bay and never below 0 °C.
    - |-
      Driving on ramps
      Always keep the load on the uphill side and never turn on a slope. With a load the PT-12 and PT-16 may climb gradients of up to 6 %, the PT-20 and PT-25 up to 8 %. Without a load all models manage 15 %. Before driving onto a dock leveller or into a goods lift, check that it can carry the load, the truck and the operator together. Do not park on a ramp.
    - |-
      Overload protection
      If the load is too heavy, the relief valve opens and the forks do not rise although the pump keeps running. The display shows a weight symbol and the buzzer sounds three times. Release the lift button, lower the forks fully and split the load. The valve is set and sealed at the factory; a broken seal means the truck must be taken out of service until it has been inspected.
    - |-
      Lifting the truck by crane
      Use only the two lifting eyes marked with a hook symbol. The slings must be rated for at least 1,000 kg each. Remove any load, switch the truck off and tie the tiller in the upright position. Never lift by the tiller or the fork tips. For transport on a lorry, lower the forks and secure the chassis with two straps crossed over the battery cover.
  reference: |-
    1,950 kg
  right: |-
    The PT-20 can carry up to **1,950 kg**, spread evenly over both forks.
  wrong: |-
    The PT-20 can carry up to **2,400 kg**, spread evenly over both forks.
- language: de
  kind: table
  question: "Was bedeutet Fehler F23 an der Spülmaschine?"
  chunks:
    - |-
      Fehlercodes Wasserkreislauf (Lavantis G6)

      | Code | Bedeutung | Abhilfe |
      |---|---|---|
      | F21 | Kein Wasserzulauf | Hahn öffnen, Zulaufsieb reinigen |
      | F22 | Tank überfüllt | Hahn schließen, Kundendienst rufen |
      | F23 | Wasser läuft nicht ab | Ablaufschlauch auf Knicke prüfen, Pumpensieb reinigen |
      | F24 | Wasser in der Bodenwanne | Gerät vom Netz trennen, Kundendienst rufen |
      | F25 | Spüldruck zu niedrig | Spülarme reinigen |
    - |-
      Fehlercodes Heizung (Lavantis G6)

      | Code | Bedeutung | Abhilfe |
      |---|---|---|
      | F31 | Boiler heizt nicht | Sicherung prüfen |
      | F32 | Boiler überhitzt | Ausschalten, 30 Minuten abkühlen lassen |
      | F33 | Tankfühler defekt | Kundendienst rufen |
      | F34 | Nachspültemperatur nicht erreicht | Zulauftemperatur prüfen |

      Bei Heizungsfehlern gilt das Geschirr als nicht hygienisch gespült.
    - |-
      Meldungen quittieren
      Ein Fehlercode bleibt in der Anzeige, bis die Ursache behoben und die Starttaste drei Sekunden lang gedrückt wurde. Tritt derselbe Fehler dreimal innerhalb einer Stunde auf, sperrt die Steuerung den Programmstart. Die letzten 20 Meldungen stehen mit Datum und Uhrzeit im Menü Info > Ereignisse. Halten Sie für den Kundendienst die Seriennummer vom Typenschild bereit.
    - |-
      Wasseranschluss
      Die Maschine benötigt einen Fließdruck zwischen 1,5 und 6 bar und eine Zulauftemperatur von höchstens 60 °C. Der Ablauf darf maximal 65 cm über dem Boden liegen und muss einen Geruchsverschluss haben. Verwenden Sie nur die mitgelieferten Schläuche und kürzen Sie diese nicht. Schließen Sie den Wasserhahn nach Betriebsende, auch wenn das Gerät am nächsten Tag wieder läuft.
    - |-
      Hinweise in der Anzeige

      | Hinweis | Bedeutung | Maßnahme |
      |---|---|---|
      | H21 | Reiniger fast leer | Kanister tauschen |
      | H22 | Klarspüler fast leer | Kanister tauschen |
      | H23 | Regeneriersalz fehlt | 1,5 kg Salz nachfüllen |
      | H24 | Wartung fällig | Termin vereinbaren |

      Hinweise unterbrechen das laufende Programm nicht und erlöschen von selbst, sobald die Ursache beseitigt ist.
  reference: |-
    Das Wasser läuft nicht ab; Ablaufschlauch prüfen und Pumpensieb reinigen.
  right: |-
    F23 heißt, dass das Wasser nicht abläuft. Sehen Sie nach, ob der Ablaufschlauch geknickt ist, und säubern Sie das Pumpensieb.
  wrong: |-
    Mit diesem Code meldet die Maschine fehlendes Regeneriersalz. Füllen Sie 1,5 kg Salz nach, um den Fehler F23 zu beheben.
- language: en
  kind: paragraph
  question: "who approves a purchase over 5000 and who places the order"
  chunks:
    - |-
      Obtaining quotes
      One written quote is enough for purchases below £2,000. From £2,000 the requester attaches two quotes, and from £15,000 three. Quotes must be less than 60 days old and show delivery costs separately. If only one supplier can provide the goods, fill in the single-source form and explain why. Catalogue items from framework suppliers need no quote at all.
    - |-
      Receiving goods
      The requester confirms receipt in the portal within three working days of delivery. Check quantity and condition against the delivery note and photograph any damage before unpacking further. Accounts Payable will not release an invoice until the receipt has been booked. For services, confirm receipt when the agreed milestone has been reached, not when the invoice arrives.
    - |-
      Approval of purchases
      At Tessmere Instruments, purchases of up to £5,000 are approved by the requester's team lead. Anything above that needs the approval of the cost centre owner. Once approval is recorded in the portal, Procurement places the order with the supplier; neither the requester nor the approver may order directly. Splitting a purchase to stay under the limit is not allowed.
    - |-
      Company cards
      Cards may be used for one-off purchases of up to £500, such as books, conference tickets and small tools. They must not be used for subscriptions or for anything that requires a contract. Upload the receipt by the fifth day of the following month. The team lead reviews the monthly statement, and Finance suspends cards with more than three missing receipts.
    - |-
      Adding a new supplier
      Procurement checks every new supplier before the first order. Send the company name, registration number and a contact address through the supplier form. Finance confirms the bank details by telephone, using a number from an independent source. The check normally takes five working days. Suppliers with no order for 24 months are deactivated and must be checked again.
  reference: |-
    The cost centre owner approves, Procurement orders.
  right: |-
    Purchases above £5,000 have to be approved by the cost centre owner. After the approval is logged in the portal, Procurement sends the order to the supplier. You can't order it yourself.
  wrong: |-
    For an amount of more than £5,000, sign-off comes from Procurement. The cost centre owner then orders from the supplier as soon as that approval has been recorded in the portal.
- language: de
  kind: paragraph
  question: "bis wann muss ich resturlaub nehmen"
  chunks:
    - |-
      Resturlaub
      Urlaub soll im laufenden Kalenderjahr genommen werden. Bei der Orlenbach Fördertechnik werden bis zu zehn nicht genommene Tage automatisch ins Folgejahr übertragen. Sie müssen bis zum 30. April genommen sein, sonst verfallen sie. Eine Auszahlung ist im bestehenden Arbeitsverhältnis ausgeschlossen. Die Personalabteilung erinnert im Oktober und im Februar schriftlich an offene Tage.
    - |-
      Urlaub beantragen
      Anträge stellen Sie im Mitarbeiterportal unter Abwesenheiten. Für mehr als zehn zusammenhängende Arbeitstage gilt ein Vorlauf von sechs Wochen, sonst von einer Woche. Wünsche für die Sommerferien sollen bis zum 31. Januar vorliegen. Die Führungskraft entscheidet innerhalb von fünf Arbeitstagen. Buchen Sie Reisen erst, wenn der Antrag im Portal als genehmigt angezeigt wird.
    - |-
      Gleitzeitguthaben
      Das Gleitzeitkonto darf zwischen 20 Minusstunden und 80 Plusstunden schwanken. Stichtag für die Abrechnung ist der 30. Juni. Stunden oberhalb der Grenze werden dann mit dem Juligehalt ausgezahlt, sofern die Mehrarbeit angeordnet war. Pro Monat können bis zu zwei ganze Gleittage genommen werden, die sich auch mit Urlaub oder einem Wochenende verbinden lassen.
    - |-
      Sonderurlaub
      Bezahlten Sonderurlaub gibt es für die eigene Hochzeit (zwei Tage), die Geburt eines Kindes (zwei Tage) und einen betrieblich veranlassten Umzug (ein Tag). Er muss innerhalb von vier Wochen vor oder nach dem Ereignis genommen werden und wird nicht auf den Jahresurlaub angerechnet. Reichen Sie den Nachweis spätestens einen Monat später bei der Personalabteilung ein.
    - |-
      Betriebsruhe
      Vom 24. Dezember bis zum 1. Januar bleibt das Werk geschlossen. Für die Arbeitstage dazwischen wird Urlaub abgezogen, auf Wunsch stattdessen Gleitzeit. Heiligabend und Silvester zählen jeweils als halber Tag. Wer für den Notdienst eingeteilt ist, erfährt das bis zum 15. November und behält die betreffenden Urlaubstage. Die Kantine öffnet wieder am zweiten Arbeitstag im Januar.
  reference: |-
    Bis 30. April des Folgejahres.
  right: |-
    Resturlaub müssen Sie bis zum 30. April des Folgejahres nehmen. Bis zu zehn Tage werden automatisch übertragen; was davon dann noch offen ist, verfällt.
  wrong: |-
    Resturlaub müssen Sie bis zum 30. April des Folgejahres nehmen. Bis zu zehn Tage werden automatisch übertragen; was davon dann noch offen ist, wird ausgezahlt.
- language: en
  kind: steps
  question: "change the blade on the band saw"
  chunks:
    - |-
      Changing the blade (Ostrell BS 310 band saw)
      1. Switch off and padlock the main isolator.
      2. Open both wheel covers and turn the tension handwheel anticlockwise until the blade is slack.
      3. Wearing cut-resistant gloves, lift the old blade out.
      4. Fit the new blade with the teeth pointing down towards the table.
      5. Tension it until the pointer is in the green field.
      6. Turn the upper wheel three times by hand to check tracking, then close the covers.
    - |-
      Adjusting the blade guides
      Set the guides only after the blade has been tensioned. Loosen the clamp screw and move the side rollers to within 0.5 mm of the blade, just behind the gullets. The thrust roller should stand 1 mm behind the back of the blade and turn only while cutting. Lower the upper guide to about 10 mm above the workpiece. Tighten all screws with the 4 mm hex key.
    - |-
      Choosing a blade
      The BS 310 takes blades 2,360 mm long and 6 to 20 mm wide. Use a narrow blade for curves and a wide one for straight cuts. At least three teeth should be in the material at any time, so choose 14 teeth per inch for thin sheet and 4 for thick timber. Blades with cracks, missing teeth or a blue discolouration must be cut up and put into the metal scrap bin.
    - |-
      Changing the speed
      The saw runs at 400 or 800 m/min. To change over, lock the isolator, open the lower cover and slacken the motor with the lever at the rear. Move the belt to the front pair of pulleys for the low speed or to the rear pair for the high speed. Tighten the belt until it gives about 8 mm under thumb pressure. The saw will not start while either cover is open.
    - |-
      End of shift
      Wait until the blade has stopped, then vacuum the table and the lower wheel housing. Do not use compressed air. Check the brush on the lower wheel and remove any resin from the tyres with a wooden scraper. If the saw will stand for more than two days, slacken the blade by two turns and hang the yellow warning tag on the switch so that the next user tensions it again.
  reference: |-
    Lock out, open covers, slacken and remove the blade (gloves), fit the new one teeth down, tension to green, check tracking by hand, close covers.
  right: |-
    Switch the saw off and padlock the isolator. Open both wheel covers, slacken the blade by turning the handwheel anticlockwise, and take it out wearing cut-resistant gloves. Put the new blade on with its teeth facing down and tension it until the pointer reaches the green field. Check the tracking with three turns of the upper wheel by hand, then shut the covers.
  wrong: |-
    Start by locking the main isolator off and opening the two covers. Release the tension (handwheel anticlockwise) and remove the old blade with cut-resistant gloves on. The replacement goes in with the teeth pointing up, away from the table. Tighten to the green field, spin the upper wheel three times by hand to see that it tracks, and close everything up.
- language: de
  kind: steps
  question: "VPN unter Linux einrichten"
  chunks:
    - |-
      Tunnelwart unter Linux einrichten
      Laden Sie im Selbstbedienungsportal Ihr Profil firma.twp herunter. Importieren Sie es mit `tunnelwart profil import firma.twp`. Registrieren Sie danach das Gerät mit `tunnelwart anmelden --otp` und geben Sie den sechsstelligen Code aus der Token-App ein. Die Verbindung starten Sie mit `tunnelwart start firma`. Ob der Tunnel steht, zeigt `tunnelwart status` an.
    - |-
      Tunnelwart unter Windows einrichten
      Der Client ist auf allen Firmenlaptops vorinstalliert. Klicken Sie im Infobereich auf das Schildsymbol und wählen Sie „Profil abrufen“. Melden Sie sich mit Ihrer Kennung an und bestätigen Sie die Anfrage in der Token-App. Der Tunnel baut sich künftig von selbst auf, sobald Sie außerhalb des Firmennetzes sind. Administratorrechte sind dafür nicht nötig.
    - |-
      Gerät abmelden
      Pro Person sind höchstens drei Geräte erlaubt. `tunnelwart geraete` listet die registrierten Geräte mit dem Datum der letzten Verbindung auf. Mit `tunnelwart abmelden --geraet <nr>` widerrufen Sie das Zertifikat eines Geräts sofort. Ein nicht mehr benötigtes Profil entfernen Sie mit `tunnelwart profil loeschen firma`. Verlorene Geräte melden Sie zusätzlich dem Servicedesk.
    - |-
      Verbindungsprobleme in Hotels
      Manche Gastnetze sperren UDP. Öffnen Sie zuerst die Anmeldeseite des Hotels im Browser und starten Sie den Tunnel dann mit `tunnelwart start firma --tcp`. Die Verbindung ist so etwas langsamer. Bricht sie bei großen Dateien ab, setzen Sie in ~/.config/tunnelwart/client.conf den Wert `mtu = 1280`. Ein Protokoll für den Servicedesk erzeugt `tunnelwart diagnose`.
    - |-
      Zugang für Dienstleister
      Externe erhalten das Profil partner.twp, das nur die im Auftrag genannten Systeme erreicht. Die betreuende Fachabteilung beantragt den Zugang für höchstens 90 Tage. Die Anmeldung erfolgt mit `tunnelwart anmelden --gast` und einem Einmalkennwort per SMS. Sitzungen werden nach acht Stunden getrennt. Beschäftigte können sich mit diesem Verfahren nicht anmelden.
  reference: |-
    firma.twp aus dem Portal laden, tunnelwart profil import firma.twp, tunnelwart anmelden --otp, tunnelwart start firma.
  right: |-
    1. Profil `firma.twp` aus dem Selbstbedienungsportal herunterladen.
    2. Importieren: `tunnelwart profil import firma.twp`
    3. Gerät registrieren: `tunnelwart anmelden --otp`, dann den Code aus der Token-App eingeben.
    4. Verbinden: `tunnelwart start firma`

    Mit `tunnelwart status` sehen Sie, ob die Verbindung steht.
  wrong: |-
    1. Profil `firma.twp` aus dem Selbstbedienungsportal herunterladen.
    2. Importieren: `tunnelwart profil import firma.twp`
    3. Gerät registrieren: `tunnelwart anmelden --gast`, dann den Code aus der Token-App eingeben.
    4. Verbinden: `tunnelwart start firma`

    Mit `tunnelwart status` sehen Sie, ob die Verbindung steht.
- language: en
  kind: table
  question: "Which roles can export reports in Plandrel?"
  chunks:
    - |-
      Permissions for task boards

      | Action | Viewer | Contributor | Analyst | Admin |
      |---|---|---|---|---|
      | Open boards | ✓ | ✓ | ✓ | ✓ |
      | Create tasks | | ✓ | | ✓ |
      | Export task list | | ✓ | ✓ | ✓ |
      | Archive board | | | | ✓ |

      Private boards are visible only to the people invited to them, whatever their role. Archived boards stay searchable in Plandrel for one year.
    - |-
      Permissions for reports

      | Action | Viewer | Contributor | Analyst | Admin |
      |---|---|---|---|---|
      | Open reports | ✓ | ✓ | ✓ | ✓ |
      | Comment | | ✓ | ✓ | ✓ |
      | Edit reports | | ✓ | ✓ | ✓ |
      | Export reports | | | ✓ | ✓ |
      | Delete reports | | | | ✓ |

      An empty cell means that the role does not have the permission. Permissions apply per workspace and cannot be granted individually.
    - |-
      Export formats
      Reports can be exported as PDF, CSV or a spreadsheet. A PDF keeps the charts and the filters that were active at the time. CSV files contain the raw rows only and are limited to 250,000 lines. Large exports are prepared in the background, and the download link stays valid for 48 hours. Every export is written to the workspace's audit trail with user and time.
    - |-
      Changing someone's role
      Open Workspace settings > Members, click the current role next to the name and pick a new one. Only an Admin can do this, and the last remaining Admin cannot be demoted. The change takes effect the next time the member loads a page. Members who come from the company directory get their role from their group, and manual changes are overwritten at night.
    - |-
      Licences by role
      Viewers are free of charge and unlimited in number. Contributors use a standard seat, while Analysts and Admins each use a full seat. Someone who belongs to several workspaces is counted once, with their highest role. Seats that have not been used for 90 days are listed in the monthly usage report so that the workspace owner can release them before renewal.
  reference: |-
    Analyst and Admin
  right: |-
    Only Analysts and Admins can export reports; Viewers and Contributors can't.
  wrong: |-
    Report export is available to three roles: Contributor, Analyst and Admin.
- language: de
  kind: table
  question: "Anzugsmoment M10 Schraube 10.9 am Getriebegehäuse"
  chunks:
    - |-
      Tightening torques for housing bolts (Dravik KG gearboxes)

      | Thread | Class 8.8 | Class 10.9 | Class 12.9 |
      |---|---|---|---|
      | M6 | 10 Nm | 14 Nm | 17 Nm |
      | M8 | 24 Nm | 34 Nm | 41 Nm |
      | M10 | 48 Nm | 67 Nm | 81 Nm |
      | M12 | 83 Nm | 117 Nm | 140 Nm |

      Values apply to clean, dry threads. Tighten crosswise in two passes, using a calibrated torque wrench. Do not use an impact driver.
    - |-
      Torques for plugs and breathers

      | Thread | Drain plug | Level plug | Breather |
      |---|---|---|---|
      | M10 x 1 | 12 Nm | 12 Nm | 8 Nm |
      | M12 x 1.5 | 20 Nm | 20 Nm | 12 Nm |
      | M22 x 1.5 | 65 Nm | 55 Nm | |

      Fit a new copper sealing ring each time a plug is removed. The breather always goes into the highest opening. Remove its rubber transport seal before the first run.
    - |-
      Mounting the gearbox
      The foundation must be level to within 0.2 mm and free of vibration. Use foot bolts of class 8.8 or better with hardened washers. Never force the housing into place by tightening the bolts; fill any gap with steel shims. Check the alignment of the output shaft after tightening, and check all foot bolts again after the first 50 operating hours.
    - |-
      Opening the housing
      Drain the oil and remove the motor first. Loosen the housing bolts from the outside inwards, then separate the halves with two M10 jacking screws. Do not lever between the sealing faces. Scrape off the old sealant with a plastic blade and degrease both faces. Bolts that show stretching or corrosion must be replaced by bolts of the same strength class.
    - |-
      Inspection intervals
      Look for leaks and listen for unusual noise every week. Check the oil level every 3,000 operating hours, or at least twice a year. Mineral oil is changed after 10,000 hours and synthetic oil after 20,000 hours. At each oil change, inspect the shaft seals, clean the breather and confirm that the paint marks on the housing bolts have not moved.
  reference: |-
    67 Nm
  right: |-
    Für M10-Gehäuseschrauben der Klasse 10.9 gelten **67 Nm** bei sauberem, trockenem Gewinde.
  wrong: |-
    Für M10-Gehäuseschrauben der Klasse 10.9 gelten **81 Nm** bei sauberem, trockenem Gewinde.
- language: en
  kind: paragraph
  question: "What happens to a message when the consumer keeps failing?"
  chunks:
    - |-
      Retries and dead letters
      When a consumer rejects a message or does not acknowledge it, Quillbus delivers it again after a growing delay. After the sixth failed delivery the message is moved to the topic's dead-letter queue, where it is kept for 10 days. The team that owns the topic receives an alert. Dead letters are never replayed automatically; an operator has to requeue them.
    - |-
      Acknowledgement deadline
      A consumer has 45 seconds to acknowledge a message. Long-running handlers can extend the deadline by sending a heartbeat, up to a total of 15 minutes. While the deadline is running, no other consumer in the group sees the message. Because an acknowledgement can be lost on the network, handlers must cope with receiving the same message more than once.
    - |-
      Message retention
      Acknowledged messages remain in the topic for three days so that a new consumer group can read recent history. Unread messages are kept for seven days. A topic that reaches its quota of 50 GB refuses new messages rather than discarding old ones. Topic owners can ask the platform team for longer retention, which is charged to their cost centre each month.
    - |-
      When publishing fails
      The client library retries a failed publish four times within ten seconds and then returns an error to the caller. Nothing is buffered on disk. Services that must not lose events should write them to an outbox table in the same transaction as their data. Messages larger than 512 kB are rejected immediately, without any retry, and should be sent as a link instead.
    - |-
      Ordering
      Messages with the same partition key are delivered in the order in which they were published. While one of them is waiting for a retry, later messages with that key are held back, but other keys continue to flow. Messages without a key are spread across all partitions and may arrive in any order. Changing the number of partitions breaks the ordering for a short time.
  reference: |-
    After 6 failed deliveries it goes to the dead-letter queue (kept 10 days) and has to be requeued manually.
  right: |-
    Quillbus redelivers it with increasing delays and moves it to the dead-letter queue after six failed deliveries. The owning team is alerted. The message stays there for 10 days and is only replayed if an operator requeues it.
  wrong: |-
    Quillbus redelivers it with increasing delays and moves it to the dead-letter queue after six failed deliveries. The owning team is alerted. The message stays there for 10 days and is then replayed automatically.
- language: de
  kind: paragraph
  question: "Wie lange darf der Kleber nach dem Anmischen verarbeitet werden?"
  chunks:
    - |-
      Aushärtung
      Die Verbindung ist bei 20 °C nach 90 Minuten handfest und nach 24 Stunden voll belastbar. Bis zur Handfestigkeit müssen die Teile mit Zwingen oder Klebeband fixiert bleiben. Im Wärmeschrank bei 60 °C wird die Endfestigkeit schon nach zwei Stunden erreicht. Unter 10 °C härtet der Kleber nicht vollständig aus, auch wenn sich die Oberfläche bereits trocken anfühlt.
    - |-
      Anmischen
      Harz und Härter werden im Gewichtsverhältnis 100 zu 40 auf einer Waage dosiert. Rühren Sie drei Minuten lang, bis die Masse gleichmäßig grau ist, und streifen Sie dabei Rand und Boden des Bechers ab. Füllen Sie die Mischung in einen sauberen Becher um und rühren Sie nochmals kurz. Mehr Härter beschleunigt die Reaktion nicht, sondern macht die Klebefuge weich und klebrig.
    - |-
      Untergrund vorbereiten
      Die Klebeflächen müssen trocken, staubfrei und fettfrei sein. Schleifen Sie Metalle mit Körnung 120 an und wischen Sie sie mit dem Reiniger R4 ab. Lassen Sie den Reiniger zehn Minuten ablüften. Aluminium muss innerhalb von 30 Minuten nach dem Schleifen verklebt werden, weil sich sonst eine neue Oxidschicht bildet. Berühren Sie die Flächen nur noch mit Handschuhen.
    - |-
      Verarbeitungszeit
      Nach dem Anmischen bleibt Fixandur 2K bei 20 °C eine Dreiviertelstunde verarbeitbar. Bei 30 °C verkürzt sich diese Zeit auf 20 Minuten. Mischen Sie deshalb nur so viel an, wie Sie sicher verbrauchen. Material, das bereits Fäden zieht, darf weder verdünnt noch mit frischem Kleber gestreckt werden. Große Ansätze erwärmen sich im Becher und sollten in eine flache Wanne umgefüllt werden.
    - |-
      Lagerung
      Ungeöffnete Gebinde sind bei 10 bis 25 °C ab Herstellung 18 Monate haltbar. Angebrochene Dosen müssen dicht verschlossen und innerhalb von acht Wochen verbraucht werden. Vertauschen Sie die Deckel von Harz und Härter nicht. Ist das Harz durch Kälte trüb geworden, lässt es sich im Wasserbad bei 40 °C wieder klären. Ausgehärtete Reste dürfen in den Gewerbeabfall gegeben werden.
  reference: |-
    45 Minuten bei 20 °C, 20 Minuten bei 30 °C.
  right: |-
    Bei 20 °C haben Sie nach dem Anmischen 45 Minuten Zeit. Bei 30 °C sind es nur noch 20 Minuten.
  wrong: |-
    Fixandur 2K lässt sich bei 20 °C anderthalb Stunden lang verarbeiten. Steigt die Temperatur auf 30 °C, bleiben 20 Minuten.
- language: en
  kind: steps
  question: "enable debug logging on the gateway without restart"
  chunks:
    - |-
      Access logs
      Each request is recorded as one line in /var/log/brindle/access.log. The fields are defined in /etc/brindle/gateway.d/access.conf under `format`. To leave out health checks, add `skip_paths = /healthz`. Query strings are masked by default because they may contain tokens. The access log has no levels and is not affected by any setting in the `[log]` section of the gateway.
    - |-
      Restarting the gateway
      Changes to listening ports or to the number of workers need a full restart. Take the node out of the pool with `brindlectl drain`, wait until `brindlectl conns` reports zero, and run `brindlectl restart`. The node rejoins the pool once two health checks in a row have passed. Never restart both nodes of a pair together, since all open connections are closed.
    - |-
      Changing the log level at run time
      Open /etc/brindle/gateway.d/logging.conf and set `level = debug` in the `[log]` section. Validate the file with `brindlectl check`, then apply it with `brindlectl reload`. A reload keeps all open connections and needs no restart. Debug output is written to /var/log/brindle/gateway.log. Set the level back to `info` afterwards, as debug logs can fill the disk within a day.
    - |-
      Log rotation
      Brindle rotates its logs at midnight or when a file reaches 500 MB, whichever comes first. Ten compressed files are kept. Both values can be changed with `max_size` and `keep` in the `[rotate]` section. To force a rotation, for example before collecting files for support, run `brindlectl rotate`. Do not point an external rotation tool at the same directory.
    - |-
      Debugging the metrics agent
      The metrics agent is a separate process with its own configuration in /etc/brindle/agent.conf. Set `verbose = true` there and run `brindle-agent restart` to see every sample that it sends. Its output goes to /var/log/brindle/agent.log. Restarting the agent does not touch gateway traffic, but it leaves a gap of about a minute in the dashboards.
  reference: |-
    level = debug under [log] in /etc/brindle/gateway.d/logging.conf, then brindlectl check and brindlectl reload.
  right: |-
    1. Edit `/etc/brindle/gateway.d/logging.conf`:
       ```
       [log]
       level = debug
       ```
    2. Validate with `brindlectl check`.
    3. Apply with `brindlectl reload`; open connections are kept.
  wrong: |-
    1. Edit `/etc/brindle/agent.conf`:
       ```
       [log]
       level = debug
       ```
    2. Validate with `brindlectl check`.
    3. Apply with `brindlectl reload`; open connections are kept.
- language: de
  kind: steps
  question: "Etikettendrucker nach Rollenwechsel kalibrieren"
  chunks:
    - |-
      Sensor kalibrieren (Signetta LP 4)
      Nach jedem Wechsel der Etikettenrolle muss der Lückensensor neu eingemessen werden. Schalten Sie den Drucker aus. Halten Sie die Taste PAUSE gedrückt und schalten Sie ihn wieder ein. Lassen Sie die Taste los, sobald die Leuchte zweimal orange blinkt. Der Drucker zieht nun vier leere Etiketten ein. Drücken Sie zur Kontrolle einmal FEED: Es muss genau ein Etikett ausgegeben werden.
    - |-
      Werkseinstellungen laden
      Schalten Sie den Drucker aus. Halten Sie die Taste CANCEL gedrückt und schalten Sie ihn wieder ein. Lassen Sie die Taste los, wenn die Leuchte dauerhaft rot leuchtet. Dabei werden Netzwerkadresse, Schwärzung und alle gespeicherten Vorlagen gelöscht. Der Drucker ist anschließend erst wieder erreichbar, wenn die IT ihn neu eingerichtet und im Druckserver eingetragen hat.
    - |-
      Etikettenrolle einlegen
      Öffnen Sie den Deckel mit den beiden seitlichen Hebeln. Ziehen Sie die Rollenhalter auseinander und setzen Sie die Rolle mit der bedruckbaren Seite nach oben ein. Führen Sie das Band unter den grünen Führungen hindurch und schieben Sie diese bis an den Rand des Trägerpapiers. Schließen Sie den Deckel, bis er auf beiden Seiten hörbar einrastet. Der Kern muss 25 mm messen.
    - |-
      Druckkopf reinigen
      Reinigen Sie den Druckkopf nach jeder fünften Rolle oder wenn weiße Längsstreifen im Barcode erscheinen. Schalten Sie das Gerät aus und lassen Sie den Kopf fünf Minuten abkühlen. Wischen Sie mit dem Reinigungsstift von der Mitte nach außen über die Heizleiste. Warten Sie eine Minute, bevor Sie den Deckel schließen. Klebereste dürfen nicht mit Metallwerkzeug abgekratzt werden.
    - |-
      Testseite drucken
      Halten Sie bei eingeschaltetem Drucker die Taste FEED fünf Sekunden lang gedrückt, bis die Leuchte einmal grün blinkt. Das Gerät druckt Firmwarestand, Netzwerkadresse, Sensorwerte und die bisherige Laufleistung aus. Bei kleinen Etiketten verteilt sich der Bericht auf mehrere Stücke. Legen Sie ein Foto davon bei, wenn Sie eine Störung beim Servicedesk melden.
  reference: |-
    Ausschalten, mit gedrückter PAUSE-Taste einschalten, bei zweimal Orange loslassen, mit FEED prüfen.
  right: |-
    1. Drucker ausschalten.
    2. **PAUSE** gedrückt halten und einschalten.
    3. Loslassen, wenn die Leuchte zweimal orange blinkt; es laufen vier leere Etiketten durch.
    4. Einmal **FEED** drücken. Kommt genau ein Etikett, stimmt die Kalibrierung.
  wrong: |-
    1. Schalten Sie das Gerät ab und bei gehaltener **CANCEL**-Taste wieder an.
    2. Nach zweimaligem orangem Blinken geben Sie die Taste frei.
    3. Warten Sie den Einzug von vier Leeretiketten ab.
    4. Testen Sie mit **FEED**, ob genau ein Etikett herauskommt.
- language: en
  kind: table
  question: "how many litres of oil does the SC 22 compressor take"
  chunks:
    - |-
      Fill quantities (Aerolund SC series)

      | Model | Oil fill | Top-up, MIN to MAX | Condensate trap |
      |---|---|---|---|
      | SC 11 | 4,200 ml | 400 ml | 250 ml |
      | SC 15 | 5,500 ml | 500 ml | 250 ml |
      | SC 22 | 7,800 ml | 700 ml | 450 ml |
      | SC 30 | 11,500 ml | 900 ml | 450 ml |

      The oil fill includes the filter and the cooler. Use Aerolund Syn 46 only, and never mix it with mineral oil.
    - |-
      Performance data

      | Model | Motor | Delivery at 8 bar | Noise | Weight |
      |---|---|---|---|---|
      | SC 11 | 11 kW | 1,650 l/min | 64 dB(A) | 270 kg |
      | SC 15 | 15 kW | 2,300 l/min | 66 dB(A) | 305 kg |
      | SC 22 | 22 kW | 3,500 l/min | 68 dB(A) | 440 kg |
      | SC 30 | 30 kW | 4,800 l/min | 71 dB(A) | 590 kg |

      Delivery is measured at the outlet valve at an ambient temperature of 20 °C.
    - |-
      Checking the oil level
      Stop the compressor and wait ten minutes for the foam to settle and the pressure to fall to zero. The level must lie between the MIN and MAX marks on the sight glass. Open the filler cap only when the gauge reads 0 bar. Overfilling carries oil into the air line and shortens the life of the separator. Enter every top-up with date and quantity in the service book.
    - |-
      Service intervals

      | Task | Operating hours | At the latest |
      |---|---|---|
      | Clean the intake mat | 250 | monthly |
      | Change the air filter | 2,000 | yearly |
      | Change oil and oil filter | 4,000 | yearly |
      | Change the separator | 8,000 | every two years |

      Halve these intervals in dusty surroundings or when the room is regularly warmer than 35 °C. Reset the counter afterwards.
    - |-
      Ordering consumables
      Syn 46 is supplied in cans of 5 litres (part 70-105) and 20 litres (part 70-120). Service kit A contains the air filter and oil filter for the SC 11 and SC 15, kit B those for the SC 22 and SC 30. Unopened cans can be stored for five years. Used oil, filters and oily condensate are hazardous waste and must be handed to a licensed collector, never poured into a drain.
  reference: |-
    7.8 litres
  right: |-
    The SC 22 takes 7.8 litres of oil (Aerolund Syn 46), including the filter and cooler.
  wrong: |-
    The SC 22 takes 78 litres of oil (Aerolund Syn 46), including the filter and cooler.
- language: de
  kind: table
  question: "Hotel Obergrenze Dienstreise Schweiz"
  chunks:
    - |-
      Höchstbeträge bei Inlandsreisen

      | Ort | Hotel je Nacht | Während Messen |
      |---|---|---|
      | München, Frankfurt | 140 € | 210 € |
      | Berlin, Hamburg | 130 € | 190 € |
      | Übrige Großstädte | 110 € | 160 € |
      | Sonstige Orte | 90 € | |

      Buchen Sie vorrangig die Vertragshotels der Weidlau Gruppe. Deren Preise gelten immer als angemessen, auch wenn sie über den genannten Beträgen liegen.
    - |-
      Überschreitung der Obergrenze
      Ist am Zielort kein Zimmer innerhalb der Obergrenze frei, holen Sie vor der Buchung die Zustimmung Ihrer Führungskraft ein. Fügen Sie der Abrechnung einen Bildschirmausdruck mit drei Vergleichsangeboten bei. Ohne diese Zustimmung tragen Sie den Mehrbetrag selbst. Minibar, Wellness und andere private Leistungen werden in keinem Fall von der Firma erstattet.
    - |-
      Höchstbeträge bei Auslandsreisen

      | Land | Hotel je Nacht | Verpflegung je Tag | Nahverkehr je Tag |
      |---|---|---|---|
      | Niederlande | 145 € | 46 € | 15 € |
      | Österreich | 125 € | 42 € | 12 € |
      | Schweden | 165 € | 58 € | 18 € |
      | Schweiz | 195 € | 66 € | 22 € |
      | Spanien | 120 € | 36 € | |

      Die Hotelbeträge verstehen sich ohne Frühstück. Ist kein Wert angegeben, wird nach Beleg abgerechnet.
    - |-
      Belege in Fremdwährung
      Rechnungen in Schweizer Franken, Kronen oder anderen Währungen erfassen Sie im Originalbetrag. Das Reiseportal rechnet mit dem Kurs des Belegdatums um. Haben Sie mit Karte bezahlt, können Sie stattdessen den tatsächlich abgebuchten Eurobetrag samt Auslandsentgelt ansetzen. Die Hotelrechnung muss auf die Firmenanschrift ausgestellt sein und das Frühstück gesondert ausweisen.
    - |-
      Vor einer Auslandsreise
      Für Dienstreisen in die EU und in die Schweiz brauchen Sie eine Entsendebescheinigung, auch wenn der Aufenthalt nur einen Tag dauert. Beantragen Sie diese mindestens zehn Tage vorher bei der Personalabteilung. Wer Werkzeug oder Muster im Wert von über 250 € mitnimmt, meldet sich außerdem bei der Zollstelle im Versand. Eine Auslandskrankenversicherung besteht über die Firma.
  reference: |-
    195 € pro Nacht
  right: |-
    In der Schweiz darf das Hotel höchstens 195 € pro Nacht kosten (ohne Frühstück).
  wrong: |-
    Die Obergrenze für Übernachtungen liegt bei Reisen in die Schweiz bei 165 € je Nacht.
- language: en
  kind: paragraph
  question: "Can visitors walk around the production hall on their own?"
  chunks:
    - |-
      Besucher in der Fertigung
      Besucher dürfen die Fertigungshalle der Kaltenried Gusswerke nur in Begleitung ihres Gastgebers oder einer von ihm benannten Person aus der Belegschaft betreten. Das gilt auch für die markierten Gehwege. Vorher sehen sie am Empfang einen achtminütigen Sicherheitsfilm und erhalten Warnweste, Schutzbrille und Überschuhe. Eine Begleitperson darf höchstens sechs Gäste führen.
    - |-
      Fremdfirmen
      Monteure von Fremdfirmen erhalten nach der einstündigen Sicherheitsunterweisung einen orangefarbenen Ausweis. Damit dürfen sie sich ohne Begleitung zwischen Pforte und ihrer Arbeitsstelle bewegen. Die Unterweisung gilt zwölf Monate. Für Schweißarbeiten und Arbeiten in der Höhe ist zusätzlich ein Erlaubnisschein nötig, den die Instandhaltung für jeden Tag neu ausstellt.
    - |-
      Besuch anmelden
      Melden Sie Gäste spätestens am Vortag bis 15 Uhr im Intranet an. Anzugeben sind Firma, Anlass und voraussichtliche Dauer. Der Empfang druckt einen Tagesausweis und ruft Sie an, sobald der Besuch eingetroffen ist. Gruppen ab zehn Personen brauchen eine Woche Vorlauf. Der Ausweis ist sichtbar zu tragen und wird beim Verlassen des Geländes wieder an der Pforte abgegeben.
    - |-
      Fotografieren im Werk
      In der Fertigung, im Modellbau und im Prüflabor sind Foto- und Filmaufnahmen verboten. Ausnahmen genehmigt die Werkleitung schriftlich und nur für einen bestimmten Zweck. Kundenteile dürfen auch dann nicht erkennbar sein. Im Foyer und im Ausstellungsraum darf frei fotografiert werden. Gastgeber weisen ihre Besucher vor Beginn des Rundgangs auf diese Regeln hin.
    - |-
      Verhalten bei Alarm
      Bei einem Dauerton verlassen alle Personen die Halle über den nächsten gekennzeichneten Ausgang. Sammelplatz ist der Parkplatz Nord. Gastgeber nehmen ihre Besucher mit und melden sie dort bei der Räumungsleitung. Der Empfang bringt die aktuelle Besucherliste mit. Niemand kehrt in das Gebäude zurück, bevor die Feuerwehr oder die Werkleitung es ausdrücklich freigegeben hat.
  reference: |-
    No, they must always be escorted by the host or an employee the host names.
  right: |-
    No. Visitors may only enter the production hall with their host or an employee named by the host, even on the marked walkways. They also watch an eight-minute safety film at reception first.
  wrong: |-
    Visitors generally need their host or a designated employee with them in the hall. Once they have seen the safety film at reception, however, they may use the marked walkways unaccompanied.
- language: de
  kind: paragraph
  question: "wer macht was bei einer datenpanne"
  chunks:
    - |-
      Was als Datenpanne gilt
      Eine Datenpanne liegt vor, wenn personenbezogene Daten verloren gehen, verändert werden oder Unbefugten zugänglich sind. Typische Fälle bei der Merovia Versand sind eine E-Mail an den falschen Empfänger, ein offener Verteiler, ein verlorener Laptop oder vertauschte Lieferscheine. Ob Absicht vorlag, spielt keine Rolle. Auch ein bloßer Verdacht soll gemeldet werden.
    - |-
      Zuständigkeiten bei Datenpannen
      Wer eine Datenpanne bemerkt, meldet sie sofort dem Servicedesk. Die IT-Sicherheit dämmt den Vorfall ein und sichert die Protokolle. Das Datenschutzteam bewertet das Risiko für die Betroffenen und meldet den Vorfall, falls nötig, innerhalb von 72 Stunden der Aufsichtsbehörde. Eigene Nachforschungen am betroffenen Rechner sind zu unterlassen, weil sie Spuren vernichten können.
    - |-
      Auskunftsersuchen
      Verlangt jemand Auskunft über seine gespeicherten Daten, leiten Sie die Anfrage am selben Tag an das Datenschutzteam weiter. Dieses prüft die Identität und fordert die Daten bei den Fachbereichen an, die dafür zehn Arbeitstage Zeit haben. Die Antwort geht innerhalb eines Monats hinaus. Geben Sie am Telefon keine Auskunft und löschen Sie nach Eingang der Anfrage nichts.
    - |-
      Verdächtige E-Mails
      Melden Sie verdächtige Nachrichten über die Schaltfläche „Phishing“ im Mailprogramm. Die IT-Sicherheit untersucht sie in der Regel innerhalb von vier Stunden und entfernt gleichartige Nachrichten aus allen Postfächern. Haben Sie bereits ein Kennwort eingegeben, ändern Sie es sofort und rufen den Servicedesk an. Leiten Sie die Nachricht nicht an Ihr Team weiter.
    - |-
      Nachbereitung von Vorfällen
      Spätestens zwei Wochen nach Abschluss eines Vorfalls findet eine Besprechung mit allen beteiligten Stellen statt. Festgehalten werden Ursache, zeitlicher Ablauf und Maßnahmen mit Termin. Schuldzuweisungen gehören nicht in das Protokoll. Die Unterlagen werden drei Jahre aufbewahrt. Die Revision prüft einmal jährlich stichprobenartig, ob die Maßnahmen umgesetzt wurden.
  reference: |-
    Entdecker meldet an den Servicedesk, IT-Sicherheit dämmt ein und sichert Protokolle, Datenschutzteam bewertet und meldet ggf. binnen 72 h der Behörde.
  right: |-
    Wer die Panne entdeckt, informiert umgehend den Servicedesk. Die IT-Sicherheit kümmert sich um die Eindämmung und sichert die Protokolle. Das Datenschutzteam schätzt das Risiko ein und benachrichtigt bei Bedarf binnen 72 Stunden die Aufsichtsbehörde.
  wrong: |-
    Wer die Panne entdeckt, informiert umgehend den Servicedesk. Das Datenschutzteam kümmert sich um die Eindämmung und sichert die Protokolle. Die IT-Sicherheit schätzt das Risiko ein und benachrichtigt bei Bedarf binnen 72 Stunden die Aufsichtsbehörde.
- language: en
  kind: steps
  question: "how to roll back a bad release in production"
  chunks:
    - |-
      Rolling back a release
      First stop the pipeline from deploying again with `shipwren freeze <service> --env prod`. Look up the last good revision with `shipwren history <service> --env prod`. Then run `shipwren rollback <service> --env prod --to <revision>`. Instances are replaced two at a time, so the service stays available. The rollback is not complete until you have done the checks on the next page.
    - |-
      After a rollback
      Run `shipwren health <service> --env prod` and wait until every instance is reported as ready. Leave the freeze in place until the fix has been merged, then lift it with `shipwren thaw <service> --env prod`. Do not delete the faulty revision: its image and logs are needed for the incident review. Database migrations are not reverted by a rollback and stay as they are.
    - |-
      Promoting a release
      A revision that has been healthy in staging for 30 minutes can be promoted with `shipwren promote <service> --from staging`. It first receives 5 % of production traffic. If the error rate stays below the service's threshold for ten minutes, the rest follows automatically. Promotions are blocked on Fridays after 14:00 unless the on-call engineer approves them.
    - |-
      Cleaning up old revisions
      The registry keeps the latest 25 revisions of each service. `shipwren purge <service> --revision <revision>` deletes one earlier, together with its image and logs. This is meant for builds that accidentally contain a secret. A purged revision can no longer be deployed or used as a rollback target, and it cannot be recovered by the platform team either.
    - |-
      Preview environments
      Each merge request gets its own environment, which `shipwren preview open` shows in the browser. It uses a copy of the staging configuration and an empty database. To go back to an earlier state, simply push the earlier commit; previews keep no history. They are removed when the request is closed or after five days without a new commit, whichever happens first.
  reference: |-
    Freeze, find the last good revision in history, rollback --to it, check health; thaw once the fix is merged.
  right: |-
    1. Pause deployments: `shipwren freeze <service> --env prod`
    2. Find the last good revision: `shipwren history <service> --env prod`
    3. Roll back: `shipwren rollback <service> --env prod --to <revision>`
    4. Check that all instances are ready: `shipwren health <service> --env prod`
    5. Once the fix is merged, run `shipwren thaw <service> --env prod`.
  wrong: |-
    1. Run `shipwren freeze <service> --env prod`, then pick a working revision from `shipwren history <service> --env prod`.
    2. Switch to it with `shipwren rollback <service> --env prod --to <revision>`.
    3. Delete the faulty revision with `shipwren purge <service> --revision <revision>`.
    4. Confirm readiness with `shipwren health <service> --env prod`, and use `shipwren thaw <service> --env prod` after the fix is merged.
- language: de
  kind: steps
  question: "Wie tausche ich eine defekte Platte im Speichersystem?"
  chunks:
    - |-
      Pool erweitern
      Neue Platten müssen mindestens so groß sein wie die kleinste Platte im Pool. Setzen Sie immer vier Stück gleichzeitig ein und prüfen Sie mit `granix disk list --unused`, ob alle erkannt wurden. `granix pool grow <pool>` nimmt sie auf und verteilt die Daten im Hintergrund neu. Der zusätzliche Platz steht erst nach Abschluss bereit. Ein Pool lässt sich später nicht verkleinern.
    - |-
      Pool neu anlegen
      `granix pool init <pool>` legt einen leeren Pool an. Existiert der Name bereits, werden sämtliche darin enthaltenen Daten verworfen. Ohne weitere Angabe verwendet Granix doppelte Parität und hält eine Platte als Reserve zurück. Die Initialisierung dauert je Terabyte etwa zehn Minuten. Freigaben und Kontingente müssen danach von Hand eingerichtet oder aus einer Sicherung geladen werden.
    - |-
      Leuchten am Einschub
      Grünes Dauerlicht zeigt eine betriebsbereite Platte an, grünes Flackern einen Zugriff. Gelbes Blinken bedeutet, dass die Platte gerade wiederaufgebaut wird und nicht gezogen werden darf. Bei gelbem Dauerlicht ist sie ausgefallen. Die blaue Leuchte dient nur zum Auffinden des Schachts und erlischt nach 15 Minuten von selbst. Leere Schächte müssen mit einer Blende verschlossen sein.
    - |-
      Defekte Festplatte tauschen
      Ermitteln Sie mit `granix disk list --failed` den Schacht. Schalten Sie mit `granix disk locate <schacht>` die blaue Leuchte ein und melden Sie die Platte mit `granix disk offline <schacht>` ab. Ziehen Sie den Einschub heraus, warten Sie 30 Sekunden und setzen Sie die neue Platte ein. Starten Sie den Wiederaufbau mit `granix pool rebuild <pool>`. Das System bleibt dabei eingeschaltet.
    - |-
      Netzteil tauschen
      Prüfen Sie mit `granix psu status`, dass das zweite Netzteil fehlerfrei arbeitet. Ziehen Sie das Kabel des defekten Netzteils ab, drücken Sie den Riegel nach links und nehmen Sie es heraus. Das Ersatzteil muss innerhalb von fünf Minuten eingesetzt sein, weil sonst die Kühlung nicht ausreicht. Die Warnung im Ereignisprotokoll quittieren Sie anschließend mit `granix alert ack`.
  reference: |-
    Schacht ermitteln, locate, offline setzen, Platte ziehen, 30 s warten, neue einsetzen, granix pool rebuild.
  right: |-
    1. Schacht ermitteln: `granix disk list --failed`
    2. Leuchte einschalten: `granix disk locate <schacht>`
    3. Platte abmelden: `granix disk offline <schacht>`
    4. Einschub ziehen, 30 Sekunden warten, neue Platte einsetzen.
    5. Wiederaufbau starten: `granix pool rebuild <pool>`
  wrong: |-
    1. Schacht ermitteln: `granix disk list --failed`
    2. Leuchte einschalten: `granix disk locate <schacht>`
    3. Platte abmelden: `granix disk offline <schacht>`
    4. Einschub ziehen, 30 Sekunden warten, neue Platte einsetzen.
    5. Wiederaufbau starten: `granix pool init <pool>`
- language: en
  kind: table
  question: "P2 response time on Silver support"
  chunks:
    - |-
      Time to first response

      | Priority | Bronze | Silver | Gold |
      |---|---|---|---|
      | P1 (service down) | 4 hours | 1 hour | 15 minutes |
      | P2 (major function impaired) | 8 hours | 3 hours | 90 minutes |
      | P3 (minor fault) | 3 days | 1 day | 6 hours |
      | P4 (question) | | 3 days | 2 days |

      Times are counted within the service hours of the plan. Bronze has no committed response time for P4 tickets.
    - |-
      Target time to resolution

      | Priority | Bronze | Silver | Gold |
      |---|---|---|---|
      | P1 | 2 days | 10 hours | 4 hours |
      | P2 | 5 days | 2 days | 12 hours |
      | P3 | | 10 days | 5 days |

      These are targets, not guarantees. A workaround that restores normal use counts as a resolution. The clock stops while Norvessa Support is waiting for information or access from the customer.
    - |-
      Service hours
      Bronze customers are served Monday to Friday from 09:00 to 17:00, and Silver customers Monday to Saturday from 07:00 to 20:00. Gold support is available around the clock, including public holidays. All times refer to the time zone named in the contract. Tickets can be opened in the portal at any time, but a P1 must also be reported by telephone to start the clock.
    - |-
      Escalating a ticket
      If a response time has been missed, press Escalate in the ticket. The duty manager calls back within 30 minutes for a P1 and within two hours for a P2. Use the same button if the impact has grown and you think the priority should be raised. Support may lower a priority only after telling you why. Opening a second ticket for the same fault slows things down.
    - |-
      Service credits
      For each missed P1 response, Silver and Gold customers receive a credit of 5 % of the monthly support fee; for each missed P2 response the credit is 2 %. Credits are capped at 25 % in any month and have to be claimed within 30 days. They are set off against the next invoice and are not paid out. The Bronze plan does not include service credits of any kind.
  reference: |-
    3 hours (within service hours)
  right: |-
    On Silver, a P2 ticket gets a first response within 3 service hours.
  wrong: |-
    Silver customers can expect the first reply to a P2 in 90 minutes.
- language: de
  kind: table
  question: "Welche Handschuhe sind für Aceton geeignet?"
  chunks:
    - |-
      Beständigkeit der Schutzhandschuhe

      | Stoff | Nitril (blau) | Butyl (schwarz) | Neopren (grün) | PVC (rot) |
      |---|---|---|---|---|
      | Isopropanol | ✓ | ✓ | ✓ | – |
      | Aceton | – | ✓ | – | – |
      | Natronlauge 30 % | ✓ | ✓ | ✓ | ✓ |
      | Waschbenzin | ✓ | – | – | – |
      | Hydrauliköl | ✓ | – | ✓ | ✓ |

      ✓ = geeignet, – = nicht geeignet. Für nicht aufgeführte Stoffe fragen Sie die Arbeitssicherheit.
    - |-
      Handschuhe bestellen

      | Typ | Artikel | Größen | Ausgabe |
      |---|---|---|---|
      | Nitril (blau) | HS-110 | 6 bis 11 | Automat Halle 1 |
      | Butyl (schwarz) | HS-240 | 8 bis 11 | Magazin |
      | Neopren (grün) | HS-310 | 7 bis 10 | Magazin |
      | PVC (rot) | HS-420 | 9 bis 10 | Automat Halle 2 |

      Die Entnahme wird über den Werksausweis auf Ihre Kostenstelle gebucht. Sondergrößen haben zwei Wochen Lieferzeit.
    - |-
      Umgang mit Aceton
      Aceton ist leicht entzündbar und entfettet die Haut. Arbeiten Sie nur bei laufender Absaugung und halten Sie am Arbeitsplatz höchstens einen Liter im Sicherheitsbehälter bereit. Tragen Sie eine dicht schließende Schutzbrille und Handschuhe nach der Beständigkeitstabelle. Getränkte Lappen gehören in den selbstschließenden Metallbehälter, der zum Schichtende geleert wird.
    - |-
      Handschuhe prüfen und ablegen
      Sehen Sie Mehrweghandschuhe vor jedem Gebrauch auf Risse, Quellungen und Verfärbungen durch. Spülen Sie sie vor dem Ausziehen ab und hängen Sie sie mit der Öffnung nach unten zum Trocknen auf. Einweghandschuhe werden nach jedem Kontakt mit Chemikalien gewechselt. An Bohrmaschinen, Drehbänken und anderen rotierenden Teilen ist das Tragen von Handschuhen verboten.
    - |-
      Hautschutzplan
      Tragen Sie vor Arbeitsbeginn und nach jeder Pause die Schutzcreme aus dem gelben Spender auf. Waschen Sie die Hände mit der milden Lotion und verwenden Sie niemals Aceton oder Waschbenzin zur Hautreinigung. Nach der Arbeit folgt die Pflegecreme aus dem weißen Spender. Wer täglich länger als zwei Stunden dichte Handschuhe trägt, erhält ein Vorsorgeangebot vom Betriebsarzt.
  reference: |-
    Nur Butyl (schwarz).
  right: |-
    Für Aceton eignen sich nur die schwarzen Butylhandschuhe. Nitril, Neopren und PVC sind ungeeignet.
  wrong: |-
    Für Aceton eignen sich die schwarzen Butyl- und die grünen Neoprenhandschuhe. Nitril und PVC sind ungeeignet.
- language: en
  kind: paragraph
  question: "why does the heat pump steam and stop the fan in winter"
  chunks:
    - |-
      Backup heater
      Below an outdoor temperature of −12 °C the controller may switch on the 6 kW electric backup heater. It also runs during the weekly hot water disinfection and when the compressor is locked out by a fault. A lightning symbol appears in the display while it is on. If you see the symbol often in mild weather, ask your installer to check the heating curve and the flow rate.
    - |-
      Snow and leaves
      Keep a space of 50 cm behind the outdoor unit and 150 cm in front of it clear of snow and leaves. Use a soft broom, and never chip ice off the fins with a tool. The condensate drain under the unit must stay open, because up to 40 litres of water can run off on a winter day. Do not cover the unit or build an enclosure around it while it is in operation.
    - |-
      Quiet mode
      Quiet mode limits the fan to 60 % of its speed and lowers the sound level by about 5 dB. It is preset for 22:00 to 06:00 and can be changed under Settings > Schedules. The heating output falls by up to a quarter, so the mode is suspended automatically in severe frost. The fan keeps turning in quiet mode as long as there is a demand for heating or hot water.
    - |-
      Going away in winter
      Do not switch the heat pump off at the mains during the cold season. Select Holiday and enter the date of your return instead. The system then holds the rooms at 14 °C, stops heating hot water and keeps the circulation pump running against frost. Normal operation resumes one day before you come back. After a power cut the unit restarts with its previous settings.
    - |-
      Automatic defrosting
      In damp weather below about 6 °C, frost builds up on the outdoor coil. The Thermavik Aura then reverses its cycle for up to nine minutes to melt it. During this time the fan stops and a cloud of water vapour may rise from the unit. This is normal and needs no action. The heat for defrosting is taken from the buffer tank, so the rooms do not cool down noticeably.
  reference: |-
    It's defrosting the outdoor coil; that's normal.
  right: |-
    The unit is defrosting: it reverses its cycle for up to nine minutes to melt frost on the outdoor coil, which stops the fan and can release water vapour. This is normal, and you don't need to do anything.
  wrong: |-
    The unit is defrosting: it reverses its cycle for up to nine minutes to melt frost on the outdoor coil, which stops the fan and can release water vapour. This is normal, but you need to switch it off at the mains afterwards.
- language: de
  kind: paragraph
  question: "Was passiert mit meinem Postfach wenn ich die Firma verlasse"
  chunks:
    - |-
      Postfach nach dem Austritt
      Am letzten Arbeitstag wird das Konto um 18 Uhr gesperrt. Absender erhalten danach eine automatische Antwort mit der Adresse des Teams; eine Weiterleitung eingehender Nachrichten findet nicht statt. Das Postfach bleibt 60 Tage gespeichert und wird dann endgültig gelöscht. Vorgesetzte erhalten keinen Zugriff. Legen Sie geschäftlich wichtige Nachrichten deshalb vorher in der Teamablage ab.
    - |-
      Persönliches Laufwerk nach dem Austritt
      Dateien im persönlichen Laufwerk werden 180 Tage nach dem Austritt gelöscht. Freigaben, die Sie anderen erteilt haben, enden bereits mit der Sperrung des Kontos. Übertragen Sie gemeinsam genutzte Dokumente daher rechtzeitig an eine Person aus Ihrem Team. Inhalte in Projektablagen und im Wiki der Solmara AG bleiben unverändert erhalten und zeigen weiter Ihr Kürzel.
    - |-
      Postfach bei längerer Abwesenheit
      Während Elternzeit oder Sabbatical bleibt das Postfach bestehen, das Konto wird aber nach 30 Tagen ohne Anmeldung stillgelegt. Sie können vorher selbst eine Vertretung mit Leserecht eintragen. Weiterleitungen an private Adressen sind technisch gesperrt. Zur Rückkehr schaltet der Servicedesk das Konto wieder frei und übergibt Ihnen ein neues Startkennwort.
    - |-
      Rückgabe der Geräte
      Laptop, Telefon, Token und Ausweis geben Sie spätestens am letzten Arbeitstag am IT-Schalter ab. Wer ausschließlich zu Hause arbeitet, erhält eine Woche vorher einen Versandkarton. Entfernen Sie private Konten und die Gerätesperre vom Telefon. Die Geräte werden nach 14 Tagen vollständig gelöscht und neu vergeben. Ein Kauf des bisherigen Laptops ist leider nicht möglich.
    - |-
      Funktionspostfächer
      Jedes Funktionspostfach braucht zwei verantwortliche Personen. Verlässt eine davon das Unternehmen, muss die andere innerhalb von vier Wochen eine Nachfolge benennen. Postfächer ohne Verantwortliche werden gesperrt und nach einem Jahr gelöscht. Die Zugriffsrechte sind halbjährlich im Portal zu bestätigen. Die Größe ist auf 50 GB begrenzt und lässt sich auf Antrag verdoppeln.
  reference: |-
    Wird am letzten Tag gesperrt und nach 60 Tagen gelöscht; automatische Antwort, keine Weiterleitung.
  right: |-
    Ihr Konto wird am letzten Arbeitstag um 18 Uhr gesperrt, und das Postfach wird nach 60 Tagen endgültig gelöscht. Neue Mails werden nicht weitergeleitet; Absender bekommen eine automatische Antwort mit der Teamadresse. Ihre Vorgesetzten können nicht hineinsehen.
  wrong: |-
    Ab 18 Uhr an Ihrem letzten Tag ist der Zugang gesperrt. Wer Ihnen danach schreibt, wird automatisch auf die Adresse des Teams hingewiesen, eine Weiterleitung gibt es nicht. Die Inhalte des Postfachs bleiben noch 180 Tage gespeichert, bevor sie endgültig entfernt werden.
- language: en
  kind: steps
  question: "how do I zero and calibrate the bench scale"
  chunks:
    - |-
      Waage justieren (Pondera TW 6)
      Lassen Sie die Waage nach dem Einschalten 30 Minuten warm werden. Räumen Sie die Wägeplatte leer und drücken Sie ZERO. Halten Sie dann CAL gedrückt, bis „LOAD“ erscheint. Stellen Sie das 5-kg-Prüfgewicht in die Mitte der Platte und bestätigen Sie mit ENTER. Nehmen Sie das Gewicht erst ab, wenn die Anzeige „DONE“ meldet. Die Waage kehrt von selbst in den Wägebetrieb zurück.
    - |-
      Tägliche Kontrolle
      Prüfen Sie zu Schichtbeginn, ob die Luftblase der Libelle im Kreis steht. Legen Sie anschließend das 2-kg-Kontrollgewicht auf und tragen Sie den angezeigten Wert in die Prüfliste ein. Zulässig ist eine Abweichung von höchstens 1 g. Bei größerer Abweichung muss die Waage justiert werden. Fassen Sie die Gewichte nur mit Handschuhen an und bewahren Sie sie im Holzkasten auf.
    - |-
      Tarieren
      Stellen Sie den leeren Behälter auf die Platte und drücken Sie TARE. Die Anzeige springt auf null und zeigt das Zeichen NET. Bekannte Behältergewichte lassen sich über die Zifferntasten eingeben und auf zehn Speicherplätzen ablegen. Zum Löschen entlasten Sie die Waage und drücken erneut TARE. Das Taragewicht verringert den verbleibenden Wägebereich von insgesamt 6 kg.
    - |-
      Stückzählung
      Drücken Sie MODE, bis „PCS“ erscheint. Legen Sie 10, 20 oder 50 Teile als Referenz auf, wählen Sie die passende Zahl und bestätigen Sie mit ENTER. Die Waage berechnet das mittlere Stückgewicht und zeigt danach die Anzahl an. Teile unter 0,5 g lassen sich nicht zuverlässig zählen. Bei einem Chargenwechsel muss die Referenz neu gebildet werden, da die Gewichte schwanken können.
    - |-
      Aufstellort
      Die Waage gehört auf einen festen, ebenen Tisch ohne Zugluft und direkte Sonne. Richten Sie sie mit den vier Stellfüßen aus und entfernen Sie die rote Transportsicherung an der Unterseite. Kommt das Gerät aus einem kalten Raum, muss es zwei Stunden ausgeschaltet stehen bleiben. Nach jedem Ortswechsel ist eine Justierung erforderlich, auch innerhalb desselben Gebäudes.
  reference: |-
    Warm up 30 min, empty pan, ZERO, hold CAL until LOAD, put on the 5 kg weight, ENTER, remove at DONE.
  right: |-
    1. Let the scale warm up for 30 minutes.
    2. Clear the platform and press **ZERO**.
    3. Hold **CAL** until "LOAD" appears.
    4. Place the 5 kg test weight in the centre and press **ENTER**.
    5. Remove the weight once the display shows "DONE".
  wrong: |-
    1. Let the scale warm up for 30 minutes.
    2. Clear the platform and press **ZERO**.
    3. Hold **CAL** until "LOAD" appears.
    4. Place the 2 kg test weight in the centre and press **ENTER**.
    5. Remove the weight once the display shows "DONE".
- language: de
  kind: steps
  question: "gebuchte rechnung stornieren kontaro"
  chunks:
    - |-
      Gebuchte Rechnung stornieren
      Öffnen Sie in Kontaro Verkauf > Belege und markieren Sie die Rechnung. Wählen Sie Aktionen > Stornobeleg erzeugen. Tragen Sie einen Stornogrund ein; das Feld ist Pflicht. Buchen Sie den Beleg mit F9. Kontaro gleicht den offenen Posten automatisch aus. Die ursprüngliche Rechnung bleibt erhalten und lässt sich nicht löschen. Der Stornobeleg wird nicht automatisch verschickt: Senden Sie ihn über Ausgabe > E-Mail an den Kunden.
    - |-
      Entwürfe löschen
      Solange eine Rechnung noch nicht gebucht ist, trägt sie keine Belegnummer und kann frei geändert werden. Zum Entfernen öffnen Sie Verkauf > Entwürfe, markieren die Zeile und drücken F4. Verknüpfte Lieferscheine werden dadurch wieder zur Abrechnung freigegeben. Entwürfe, die älter als 90 Tage sind, erscheinen in der Prüfliste zum Monatsabschluss und sollten bereinigt werden.
    - |-
      Teilgutschrift erstellen
      Bei einer Retoure oder einem Preisnachlass wählen Sie in der Rechnung Aktionen > Gutschrift. Entfernen Sie die Positionen, die unverändert bleiben, und passen Sie Menge oder Preis an. Setzen Sie den Haken „Bestand zubuchen“ nur, wenn die Ware wieder verkauft werden kann. Gutschriften über 1.000 € müssen vor dem Buchen von der Vertriebsleitung freigegeben werden.
    - |-
      Buchungsperioden
      Die Periode des Vormonats wird am fünften Arbeitstag geschlossen. Belege mit einem früheren Datum landen danach automatisch in der ältesten offenen Periode. Nur die Hauptbuchhaltung kann eine Periode unter Finanzen > Perioden wieder öffnen. Nach Abgabe der Umsatzsteuervoranmeldung geschieht das nur in Ausnahmefällen, weil dann eine berichtigte Meldung erforderlich wird.
    - |-
      Rechnung erneut senden
      Hat ein Kunde seine Rechnung nicht erhalten, öffnen Sie den Beleg und wählen Ausgabe > Kopie senden. Das Dokument trägt dann den Vermerk „Zweitschrift“ und behält Nummer und Datum. Die Empfängeradresse stammt aus dem Kundenstamm und kann für diesen Versand überschrieben werden. Im Reiter Verlauf sehen Sie, wann und an wen der Beleg bisher verschickt worden ist.
  reference: |-
    Verkauf > Belege, Aktionen > Stornobeleg erzeugen, Grund eintragen, F9, dann per Ausgabe > E-Mail an den Kunden schicken.
  right: |-
    Markieren Sie die Rechnung unter Verkauf > Belege und wählen Sie Aktionen > Stornobeleg erzeugen. Geben Sie den Stornogrund an und buchen Sie mit F9; der offene Posten wird dabei ausgeglichen. Danach schicken Sie den Stornobeleg selbst über Ausgabe > E-Mail an den Kunden.
  wrong: |-
    Das geht über Aktionen > Stornobeleg erzeugen, nachdem Sie die Rechnung in Verkauf > Belege ausgewählt haben. Füllen Sie das Pflichtfeld für den Grund aus und drücken Sie F9. Kontaro bucht daraufhin den Storno und sendet ihn automatisch per E-Mail an den Kunden.
- language: en
  kind: table
  question: "which port do I need to open for replication between nodes"
  chunks:
    - |-
      Replication modes

      | Mode | Write is confirmed when | Possible data loss |
      |---|---|---|
      | async | the leader has stored it | up to 5 seconds |
      | quorum | most nodes have stored it | none |
      | all | every node has stored it | none |

      The default is quorum. In mode all, a single unreachable node blocks every write. Use async only between sites with more than 20 ms of latency.
    - |-
      Adding a node
      Install the same Cairnstore version as on the rest of the cluster and make sure that the firewall rules are in place. Create a join token on the leader and enter it on the new node within 15 minutes. The node copies a full snapshot before it starts to follow the log. It does not answer client queries until its lag has dropped below one second for the first time.
    - |-
      Ports of the backup tool

      | Port | Protocol | Purpose | Direction |
      |---|---|---|---|
      | 7520 | TCP | Snapshot transfer | Node to backup server |
      | 7521 | TCP | Job control | Backup server to node |
      | 7590 | TCP | Status page | Browser to backup server |

      The backup tool is installed separately. It reads from a follower where possible, so that the leader is not slowed down by the transfer.
    - |-
      Network ports used by Cairnstore

      | Port | Protocol | Purpose | Open to |
      |---|---|---|---|
      | 7410 | TCP | Client queries | Application servers |
      | 7411 | TCP | Admin console | Management network |
      | 7420 | TCP | Replication | Other cluster nodes |
      | 7421 | UDP | Heartbeat | Other cluster nodes |
      | 7490 | TCP | Metrics | Monitoring |

      None of these ports should be reachable from the internet.
    - |-
      Encryption between nodes
      All traffic between nodes is encrypted with certificates issued by the cluster itself. They are valid for 90 days and renewed automatically after 60. A firewall that inspects encrypted connections will break the handshake, so exempt the cluster network from inspection. Clocks must agree to within two seconds, or a freshly issued certificate may be rejected.
  reference: |-
    TCP 7420
  right: |-
    Open **TCP port 7420** between the cluster nodes for replication. The heartbeat additionally uses UDP 7421.
  wrong: |-
    Open **TCP port 7520** between the cluster nodes for replication. The heartbeat additionally uses UDP 7421.
- language: de
  kind: table
  question: "Wie viele Meter darf das Kabel beim Sensor US-40 lang sein?"
  chunks:
    - |-
      Anschlussdaten der Ultraschallsensoren (Sonarek)

      | Typ | Versorgung | Stromaufnahme | Max. Kabellänge | Stecker |
      |---|---|---|---|---|
      | US-10 | 12–24 V | 25 mA | 500 cm | M8 |
      | US-25 | 12–24 V | 30 mA | 800 cm | M8 |
      | US-40 | 18–30 V | 45 mA | 1500 cm | M12 |
      | US-60 | 18–30 V | 60 mA | 2500 cm | M12 |

      Die Längen gelten für geschirmte Leitungen. Der Schirm wird nur im Schaltschrank aufgelegt.
    - |-
      Messbereiche

      | Typ | Blindzone | Reichweite | Auflösung |
      |---|---|---|---|
      | US-10 | 5 cm | 100 cm | 0,5 mm |
      | US-25 | 15 cm | 250 cm | 1 mm |
      | US-40 | 30 cm | 400 cm | 2 mm |
      | US-60 | 60 cm | 600 cm | 3 mm |

      Die Reichweite wurde mit einer ebenen Stahlplatte ermittelt. Schaum, Filz und Schüttgut schlucken Schall und können den nutzbaren Bereich auf die Hälfte verringern.
    - |-
      Leitungen verlegen
      Führen Sie Sensorkabel mit mindestens 20 cm Abstand zu Motorleitungen und Frequenzumrichtern. Kreuzungen sollen im rechten Winkel erfolgen. Der Biegeradius darf bei fester Verlegung das Fünffache, in Schleppketten das Zehnfache des Kabeldurchmessers nicht unterschreiten. Legen Sie vor dem Stecker eine Schlaufe nach unten, damit Wasser abtropft und nicht in das Gewinde läuft.
    - |-
      Mehrere Sensoren nebeneinander
      Benachbarte Sensoren können sich gegenseitig stören. Halten Sie beim US-10 und US-25 einen seitlichen Abstand von 1 m ein, beim US-40 und US-60 von 2,5 m. Ist das nicht möglich, verbinden Sie die Synchronisationseingänge an Pin 5 miteinander. Bis zu acht Geräte messen dann nacheinander, wodurch sich die Ansprechzeit entsprechend der Anzahl der Sensoren verlängert.
    - |-
      Zubehör
      Fertig konfektionierte Anschlusskabel gibt es mit geradem oder gewinkeltem Stecker in 2 m, 5 m und 10 m Länge. Andere Längen werden aus Meterware und dem Schraubstecker SK-12 hergestellt. Für enge Einbauorte ist ein Umlenkspiegel erhältlich, der den Schall um 90 Grad ablenkt. Haltewinkel und zwei Muttern liegen jedem Sensor bei und müssen nicht gesondert bestellt werden.
  reference: |-
    15 m
  right: |-
    Beim US-40 sind bis zu 15 Meter (1500 cm) geschirmtes Kabel zulässig.
  wrong: |-
    Die Anschlussleitung dieses Sensors darf höchstens 4 Meter (400 cm) lang sein.
- language: en
  kind: paragraph
  question: "do I get time off after being called out at night on call"
  chunks:
    - |-
      Rest after night call-outs
      If you work on an incident for more than one hour between 23:00 and 06:00, you get the following morning off and start at 13:00 at the earliest. The time is paid and is not taken from your holiday or flexitime balance. You do not need approval; just leave a note in the team channel. Shorter call-outs are paid as overtime but give no extra time off.
    - |-
      On-call allowance
      Engineers at Wexcombe Digital receive £210 for each full week on call and a further £60 for each public holiday in that week. The allowance is paid whether or not any alert comes in. It is calculated from the rota on the last day of the month and appears on the next payslip. If you cover single days for someone else, each day is paid at one seventh of the weekly rate.
    - |-
      Swapping shifts
      You may swap on-call shifts with any colleague who has completed the shadowing weeks. Enter the swap as an override in the rota at least 24 hours ahead, so that alerts reach the right phone. Your manager does not have to approve it. Nobody may be on call for more than two weeks in a row. If you fall ill, tell the secondary, who takes over until a replacement is found.
    - |-
      Planned weekend work
      Maintenance on a Saturday or Sunday is scheduled at least two weeks in advance and is separate from on-call duty. For more than four hours of such work you receive a full day off in lieu, to be taken within a month. The day must be approved by your manager in the leave system. The engineer who is on call that weekend should not also carry out the maintenance.
    - |-
      Responding to alerts
      Acknowledge an alert within ten minutes, day or night, and be at a computer within 30. An alert that is not acknowledged goes to the secondary and, after another ten minutes, to the engineering manager. Record the start and end of your work in the incident ticket. Alerts that needed no action should be marked as noise so that they are reviewed at the weekly handover.
  reference: |-
    Yes, the next morning (until 13:00) if you worked over an hour between 23:00 and 06:00.
  right: |-
    Yes, provided you worked for more than an hour between 23:00 and 06:00. You then have the next morning off, paid, and start no earlier than 13:00. No approval is needed, only a note in the team channel.
  wrong: |-
    A call-out of over an hour between 23:00 and 06:00 means you needn't start before 13:00 the next day. Just post a note in the team channel. The missed hours are deducted from your flexitime balance.
- language: de
  kind: paragraph
  question: "Was passiert, wenn der Lizenzserver nicht erreichbar ist?"
  chunks:
    - |-
      Borrowing a licence
      Before travelling, you can borrow a licence for up to 21 days under Help > Licence > Borrow. The computer then needs no contact with the server until the chosen date. The licence is missing from the pool for the whole time, so please return it early if you can. Add-on modules must be borrowed separately. A borrowed licence cannot be moved to another computer.
    - |-
      All licences in use
      When the pool is empty, the program shows who is holding a licence and offers a place in the queue. You are notified when one becomes free and have ten minutes to claim it. Sessions that have been idle for 90 minutes give their licence back automatically. The free viewer needs no licence and is enough for measuring, printing and adding comments to a drawing.
    - |-
      Losing contact with the licence server
      If Formetric CAD cannot reach the licence server, it keeps working normally for a grace period of two hours and tries to reconnect every five minutes. When the grace period ends, the program switches to read-only mode. Open drawings can still be saved once, so no work is lost. Full function returns by itself as soon as the server answers again.
    - |-
      Expiry of the subscription
      Administrators see a warning 30 days before the subscription ends, and all users see it during the last seven days. After the end date the server issues no more licences, including borrowed ones. Your files remain untouched and can be opened in the viewer. To renew, load the new licence file in the server console; running sessions are not interrupted by this.
    - |-
      Moving the licence server
      The licence file is tied to the hardware ID of the server. Request a new file from the customer portal before you move; this is possible twice a year. The old and the new server may run side by side for 14 days. Clients find the server through the setting LICENCE_HOST, which is best distributed centrally. Ask users to return borrowed licences before the move.
  reference: |-
    Zwei Stunden Kulanzzeit, danach nur noch Lesemodus, bis der Server wieder da ist.
  right: |-
    Formetric CAD läuft zunächst zwei Stunden normal weiter und versucht alle fünf Minuten, sich neu zu verbinden. Danach wechselt es in den Lesemodus, wobei sich offene Zeichnungen noch einmal speichern lassen. Sobald der Server antwortet, steht wieder alles zur Verfügung.
  wrong: |-
    Formetric CAD läuft zunächst zwei Stunden normal weiter und versucht alle fünf Minuten, sich neu zu verbinden. Danach wechselt es in den Lesemodus, wobei ungespeicherte Änderungen an offenen Zeichnungen verloren gehen. Sobald der Server antwortet, steht wieder alles zur Verfügung.
- language: en
  kind: steps
  question: "rotate API key without downtime"
  chunks:
    - |-
      If a key has leaked
      Do not wait for a deployment. Run `latchkey key revoke <id> --incident`, which blocks the key everywhere within five seconds and pages the security team. An outage of the affected application is accepted in this case. Create a replacement afterwards and export the key's history with `latchkey audit <id>`. Removing the key from a repository does not make it safe again.
    - |-
      Rotating an API key
      A service account can hold two keys at once. Create the second one with `latchkey key add <account>`. Store it with `latchkey secret put <app>/api-key` and redeploy the application. Then watch `latchkey key usage <old-id>` until the old key has shown no requests for 15 minutes. Only then revoke it with `latchkey key revoke <old-id>`. Revoking it any earlier makes running instances fail at once.
    - |-
      Key lifetime
      API keys expire 180 days after they were created. The owners of the service account get reminders 30, 7 and 1 day before. The lifetime cannot be extended, but a shorter one can be set with `--ttl` when the key is added. `latchkey key list --expiring` shows all keys of your team that run out within a month. Keys unused for 60 days are disabled automatically.
    - |-
      Creating a service account
      Run `latchkey account new <name> --team <team>` and name at least two owners. A new account has no rights; grant them one by one with `latchkey grant <name> <scope>`. Use separate accounts for staging and production. The first key is printed once only and cannot be displayed again. Personal accounts must not be used by applications or by scheduled jobs.
    - |-
      Rotating database passwords
      Database passwords are rotated by Latchkey itself every 30 days. Applications that use the client library pick up the new password without a redeployment. The previous password remains valid for one hour. To trigger a rotation by hand, run `latchkey db rotate <database>`. Connections that are already open are not closed and continue to work until they end.
  reference: |-
    Add a second key, store it, redeploy, wait until the old one is idle for 15 min, then revoke the old one.
  right: |-
    Create a second key with `latchkey key add <account>`, save it using `latchkey secret put <app>/api-key`, and redeploy. When `latchkey key usage <old-id>` has shown no requests for 15 minutes, retire the old key with `latchkey key revoke <old-id>`.
  wrong: |-
    First revoke the current key with `latchkey key revoke <old-id>`; running instances carry on unaffected. Next, generate its replacement via `latchkey key add <account>`, put it in place with `latchkey secret put <app>/api-key` and redeploy the application.
- language: de
  kind: steps
  question: "Roboter nach Not-Halt wieder starten"
  chunks:
    - |-
      Wiederanlauf nach Not-Halt (Palettierzelle Armadis P3)
      1. Ursache beseitigen und prüfen, dass sich niemand in der Zelle befindet.
      2. Not-Halt-Taster durch Rechtsdrehen entriegeln.
      3. Schutztür schließen und die blaue Taste QUITTIEREN außen am Zaun drücken.
      4. Am Bedienpult „Antriebe ein“ wählen.
      5. „Grundstellung“ gedrückt halten, bis der Arm steht.
      6. Schlüsselschalter auf AUTO stellen und die grüne Taste START drücken.
    - |-
      Zelle betreten
      Drücken Sie die gelbe Taste ZUTRITT. Der Roboter legt den aktuellen Karton ab, fährt in die Warteposition und gibt die Tür nach etwa zehn Sekunden frei. Hängen Sie Ihr persönliches Schloss in den Türriegel, bevor Sie hineingehen. Benutzen Sie den Not-Halt nicht zum gewöhnlichen Anhalten, denn jede Notbremsung verschleißt die Haltebremsen der Achsen und wird im Protokoll gezählt.
    - |-
      Handbetrieb
      In der Schlüsselstellung HAND lässt sich der Arm nur mit dem Handgerät und höchstens 250 mm/s bewegen. Der Zustimmtaster muss dabei in Mittelstellung gehalten werden; Loslassen oder Durchdrücken stoppt sofort. Der Handbetrieb ist geschultem Personal vorbehalten. Ziehen Sie den Schlüssel ab und nehmen Sie ihn mit, damit niemand von außen auf Automatik umschalten kann.
    - |-
      Nach einem Stromausfall
      Schalten Sie den Hauptschalter aus und nach einer Minute wieder ein. Die Steuerung braucht etwa drei Minuten zum Hochfahren. Prüfen Sie, ob die Druckluft mindestens 5,5 bar erreicht. Da der Lagenzähler verloren gehen kann, muss die angefangene Palette ausgefahren und von Hand fertig gepackt werden. Wählen Sie danach das Packmuster neu an und legen Sie eine Leerpalette ein.
    - |-
      Signalsäule
      Grünes Dauerlicht steht für Automatikbetrieb. Gelb blinkt, wenn Leerpaletten oder Zwischenlagen zur Neige gehen. Blau zeigt an, dass eine Quittierung erwartet wird. Rotes Dauerlicht meldet eine Störung, rotes Blinken einen ausgelösten Not-Halt. Welcher Taster betätigt wurde, sehen Sie im Anlagenbild am Bedienpult. Vor jedem automatischen Anlauf ertönt drei Sekunden lang die Hupe.
  reference: |-
    Ursache beheben, Zelle leer, Not-Halt entriegeln, Tür zu und blau quittieren, Antriebe ein, Grundstellung, AUTO und START.
  right: |-
    Beheben Sie die Ursache und vergewissern Sie sich, dass niemand in der Zelle ist. Entriegeln Sie den Not-Halt mit einer Rechtsdrehung, schließen Sie die Schutztür und drücken Sie außen die blaue Taste QUITTIEREN. Wählen Sie dann „Antriebe ein“ und halten Sie „Grundstellung“, bis der Arm steht. Zuletzt Schlüssel auf AUTO drehen und START drücken.
  wrong: |-
    Beheben Sie die Ursache und vergewissern Sie sich, dass niemand in der Zelle ist. Entriegeln Sie den Not-Halt mit einer Rechtsdrehung, überbrücken Sie den Schalter der Schutztür und drücken Sie außen die blaue Taste QUITTIEREN. Wählen Sie dann „Antriebe ein“ und halten Sie „Grundstellung“, bis der Arm steht. Zuletzt Schlüssel auf AUTO drehen und START drücken.
- language: en
  kind: table
  question: "access point LED flashing yellow meaning"
  chunks:
    - |-
      Statusleuchte des Access Points Funkara AP 7

      | Farbe | Dauerlicht | Blinkend |
      |---|---|---|
      | Weiß | Gerät startet | Wartet auf Einrichtung |
      | Grün | Betrieb, keine Clients | |
      | Blau | Betrieb, Clients verbunden | Ortung aktiv |
      | Gelb | Stromversorgung zu schwach | Keine Verbindung zum Controller |
      | Rot | Hardwarefehler | Firmware wird geschrieben |

      Im Nachtmodus bleibt die Leuchte in allen Zuständen dunkel.
    - |-
      Leuchten an der Netzwerkbuchse

      | Leuchte | Zustand | Bedeutung |
      |---|---|---|
      | Links | Grün | Verbindung mit 2,5 Gbit/s |
      | Links | Orange | Verbindung mit 1 Gbit/s oder weniger |
      | Links | Aus | Kein Kabel erkannt |
      | Rechts | Flackert | Datenverkehr |

      Die Buchse liegt unter der Abdeckung auf der Rückseite. Zum Ablesen muss das Gerät aus der Deckenhalterung gedreht werden.
    - |-
      Stromversorgung
      Der AP 7 wird über das Netzwerkkabel versorgt und benötigt bis zu 22 W. Liefert der Switch weniger, schaltet das Gerät das 6-GHz-Band und den USB-Anschluss ab. Verwenden Sie in diesem Fall einen Injektor oder das Steckernetzteil mit 12 V. Das Kabel darf höchstens 100 m lang sein. Prüfen Sie bei vielen Geräten auch das gesamte Leistungsbudget des verwendeten Switches.
    - |-
      Firmware aktualisieren
      Der Controller verteilt neue Firmware im Wartungsfenster zwischen 2 und 4 Uhr. Benachbarte Access Points werden nacheinander aktualisiert, damit die Funkabdeckung erhalten bleibt. Der Vorgang dauert je Gerät etwa sechs Minuten. Trennen Sie in dieser Zeit auf keinen Fall die Stromversorgung. Schlägt der Start fehl, lädt das Gerät selbstständig die vorherige Version.
    - |-
      Zurücksetzen
      Drücken Sie die versenkte Taste neben der Netzwerkbuchse mit einer Büroklammer. Ein kurzer Druck startet den Access Point neu. Halten Sie die Taste länger als zehn Sekunden, werden alle Einstellungen gelöscht und das Gerät muss im Controller erneut übernommen werden. Die Taste lässt sich für öffentlich zugängliche Montageorte in den Standorteinstellungen des Controllers sperren.
  reference: |-
    No connection to the controller.
  right: |-
    A flashing yellow light means the access point has no connection to the controller.
  wrong: |-
    When the LED blinks yellow, the AP 7 isn't receiving enough power from its supply.
- language: de
  kind: table
  question: "Aufbewahrungsfrist Prüfprotokolle und ab wann zählt die"
  chunks:
    - |-
      Aufbewahrungsfristen in der Verwaltung

      | Unterlage | Frist | Beginn |
      |---|---|---|
      | Jahresabschlüsse | 10 Jahre | Ende des Kalenderjahres |
      | Geschäftsbriefe | 6 Jahre | Ende des Kalenderjahres |
      | Sitzungsprotokolle | 10 Jahre | Datum der Sitzung |
      | Bewerbungen | 6 Monate | Absage |

      Die Fristen gelten bei Ferrolin Präzisionsteile für Papier und elektronische Fassungen gleichermaßen.
    - |-
      Aufbewahrungsfristen in Qualität und Fertigung

      | Unterlage | Frist | Beginn | Ablage |
      |---|---|---|---|
      | Schichtberichte | 2 Jahre | Ende des Kalenderjahres | Fertigung |
      | Kalibrierscheine | 5 Jahre | Aussonderung des Messmittels | Messraum |
      | Prüfprotokolle | 15 Jahre | Auslieferung der Charge | Zentralarchiv |
      | Erstmusterberichte | 20 Jahre | Ende der Serie | Zentralarchiv |
      | Laufkarten | 3 Jahre | Abschluss des Auftrags | |
    - |-
      Abgabe an das Zentralarchiv
      Packen Sie Unterlagen ohne Ordner und Klarsichthüllen in die grauen Archivkartons. Jeder Karton enthält nur Dokumente mit demselben Vernichtungsjahr. Beschriften Sie ihn mit Abteilung, Inhalt und Zeitraum und erfassen Sie ihn in der Archivliste. Die Hauspost holt die Kartons jeden ersten Dienstag im Monat ab. Ausleihen sind innerhalb von zwei Arbeitstagen möglich.
    - |-
      Vernichtung nach Fristablauf
      Im Februar erhält jede Abteilung eine Liste der Unterlagen, deren Frist abgelaufen ist. Widerspricht sie nicht innerhalb von vier Wochen, werden diese durch einen Dienstleister vernichtet. Ausgenommen ist alles, was zu einer laufenden Reklamation, einer Betriebsprüfung oder einem Rechtsstreit gehört. Die Vernichtungsnachweise bewahrt das Archiv dauerhaft auf.
    - |-
      Prüfprotokolle ausfüllen
      Tragen Sie Messwerte unmittelbar nach der Messung mit dokumentenechtem Stift ein. Jedes Protokoll nennt Charge, Zeichnungsstand und die Nummer des Messmittels. Falsche Einträge werden einmal durchgestrichen und mit Datum und Kürzel berichtigt; Korrekturband ist nicht erlaubt. Die Schichtleitung zeichnet das Protokoll ab, bevor die Charge an den Versand übergeben wird.
  reference: |-
    15 Jahre ab Auslieferung der Charge.
  right: |-
    Prüfprotokolle werden 15 Jahre aufbewahrt, gerechnet ab der Auslieferung der Charge. Sie liegen im Zentralarchiv.
  wrong: |-
    Prüfprotokolle werden 15 Jahre aufbewahrt, gerechnet ab dem Ende der Serie. Sie liegen im Zentralarchiv.
- language: en
  kind: paragraph
  question: "difference between archiving and deleting a project"
  chunks:
    - |-
      Archiving or deleting a project
      An archived project becomes read-only and disappears from the sidebar, but it stays searchable and still counts towards your storage quota. Any project owner can reactivate it at any time. A deleted project goes to the bin and frees its storage immediately. A workspace administrator can restore it from there for 21 days, after which Notewick erases it for good.
    - |-
      Storage quota
      Each workspace includes 200 GB, shared among all of its projects. Attachments and earlier versions of pages count towards the quota; comments do not. Administrators are warned at 90 %. When the quota is full, pages can still be edited but no further files can be uploaded. The Storage tab lists the largest projects and files, and its figures are refreshed once an hour.
    - |-
      Deleting single pages
      Anyone who may edit a page can also delete it, together with its subpages. Deleted pages stay in the project's own bin for 45 days, and any editor can bring them back. Links to a deleted page show a grey placeholder. If the parent page no longer exists, a restored page is put at the top level of the project and keeps its former access restrictions.
    - |-
      Exporting a project
      Project owners can download all pages and attachments as one compressed file under Settings > Export. Pages are converted to Markdown, and links between them are preserved. Comments and page history are not included. The export of a large project can take up to an hour; you receive an email when it is ready. Archived projects can be exported like any other.
    - |-
      Transferring ownership
      Every project needs at least one owner. To hand a project over, add the new owner under Settings > People and then change your own role. If the only owner leaves the company, the workspace administrators inherit the project and are asked to name a successor. Guests cannot become owners. A transfer changes neither the address of the project nor who can read it.
  reference: |-
    Archived: read-only, still uses quota, can be reactivated any time. Deleted: frees storage, admin can restore for 21 days, then gone.
  right: |-
    Archiving makes a project read-only; it remains searchable, keeps using storage and can be reactivated by an owner whenever needed. Deleting frees the storage straight away and moves the project to the bin. An administrator can restore it for 21 days before it is permanently erased.
  wrong: |-
    Archiving makes a project read-only; it remains searchable, keeps using storage and can be reactivated by an owner whenever needed. Deleting frees the storage straight away and moves the project to the bin. An administrator can restore it for 45 days before it is permanently erased.
- language: de
  kind: paragraph
  question: "Darf ich mein privates E-Auto auf dem Firmenparkplatz laden und was kostet das?"
  chunks:
    - |-
      Laden privater Fahrzeuge
      Beschäftigte der Lindtal Werke dürfen private Elektroautos an den zwölf Ladepunkten auf Parkplatz C laden. Die Säulen in der Tiefgarage sind ausschließlich für Dienstwagen bestimmt. Freigeschaltet wird mit dem Werksausweis, nachdem Sie die Nutzungsbedingungen einmalig im Portal bestätigt haben. Ein eigenes Ladekabel ist mitzubringen. Einen Anspruch auf einen freien Platz gibt es nicht.
    - |-
      Abrechnung des Ladestroms
      Für private Fahrzeuge berechnen wir 24 Cent je Kilowattstunde. Der Betrag wird im Folgemonat vom Gehalt einbehalten; eine Aufstellung aller Ladevorgänge finden Sie im Portal. Dienstwagen laden auf Kosten der jeweiligen Kostenstelle. Gäste zahlen an der Säule vor dem Empfang 49 Cent je Kilowattstunde mit Karte. Die Preise werden jedes Jahr zum 1. Januar überprüft.
    - |-
      E-Bikes laden
      Im Fahrradhaus stehen 30 abschließbare Fächer mit Steckdose bereit, in denen Akkus kostenlos geladen werden können. Aus Gründen des Brandschutzes dürfen Akkus nicht mit in Büros oder Umkleiden genommen werden. Verwenden Sie nur das Originalladegerät und laden Sie keine beschädigten Akkus. Die Fächer sind bis 20 Uhr zu räumen und werden am Wochenende vom Werkschutz geöffnet.
    - |-
      Parkordnung
      Auf allen Parkplätzen gilt Schrittgeschwindigkeit. Die Parkmarke muss gut sichtbar hinter der Windschutzscheibe liegen. Parkplatz A ist für Gäste reserviert, B und C stehen der Belegschaft offen. Wer sein Auto wegen einer Dienstreise länger als drei Nächte stehen lässt, informiert den Werkschutz. Fahrzeuge in Feuerwehrzufahrten werden ohne Vorwarnung kostenpflichtig abgeschleppt.
    - |-
      Dienstwagen zu Hause laden
      Wer einen elektrischen Dienstwagen fährt, kann einen Zuschuss von 700 € für eine Wallbox mit geeichtem Zähler beantragen. Der zu Hause geladene Strom wird vierteljährlich mit 32 Cent je Kilowattstunde erstattet. Reichen Sie dazu den Zählerbericht beim Fuhrpark ein. Für unterwegs liegt eine Ladekarte im Fahrzeug, die nicht für private Autos verwendet werden darf.
  reference: |-
    Ja, auf Parkplatz C, für 24 Cent/kWh über die Gehaltsabrechnung.
  right: |-
    Ja, an den Ladepunkten auf Parkplatz C, sobald Sie die Nutzungsbedingungen im Portal bestätigt haben. Die Kilowattstunde kostet 24 Cent. Abgerechnet wird im Folgemonat über das Gehalt.
  wrong: |-
    Private Elektroautos können Sie auf Parkplatz C laden, die Freischaltung erfolgt per Werksausweis. Dafür werden Ihnen im nächsten Monat 32 Cent pro Kilowattstunde vom Gehalt abgezogen.
- language: en
  kind: steps
  question: "submit a job with 2 GPUs on the cluster"
  chunks:
    - |-
      Submitting GPU jobs
      Put the following lines at the top of your job script:
      #TQ queue=accel
      #TQ gpus=2
      #TQ walltime=04:00:00
      Adjust the number of GPUs (1 to 4) and the wall time to your needs. Submit the script from a login node with `torvq submit job.sh` and follow it with `torvq watch <job-id>`. GPUs exist only in the accel queue; a job that asks for them in any other queue is rejected at submission.
    - |-
      Submitting CPU jobs
      Ordinary jobs run in the batch queue, which is the default. A typical header is:
      #TQ queue=batch
      #TQ cores=16
      #TQ walltime=12:00:00
      Each core comes with 4 GB of memory. Jobs that need more than 256 GB belong in the bigmem queue. The longest permitted wall time is 72 hours. Shorter requests usually start sooner, because the scheduler can fit them into gaps.
    - |-
      Interactive sessions
      For debugging, `torvq shell --gpus 1` opens a shell on a compute node for at most one hour. Each user may have one such session at a time. It ends when you log out or the connection drops, so it is not suitable for training runs. Do not run computations on the login nodes: processes that use more than ten minutes of CPU time there are stopped without warning.
    - |-
      Cancelling and holding jobs
      `torvq cancel <job-id>` removes a waiting job or stops a running one. The job receives a termination signal and has 60 seconds to write a checkpoint. `torvq hold <job-id>` keeps a waiting job from starting without losing its place, and `torvq release <job-id>` lets it continue. Time that has already been used is charged to the project even if you cancel.
    - |-
      Scratch space
      Every job gets a private directory on the node's local disk, whose path is in `$TQ_SCRATCH`. GPU nodes offer 3 TB and CPU nodes 800 GB. Copy your input there at the start, since reading many small files from the home directory is slow. The directory is wiped when the job ends, so the last lines of your script should copy any results back to the project share.
  reference: |-
    Header with #TQ queue=accel, #TQ gpus=2 and a walltime, then torvq submit job.sh.
  right: |-
    Start your script with this header, adjusting the wall time:

    ```
    #TQ queue=accel
    #TQ gpus=2
    #TQ walltime=04:00:00
    ```

    Then run `torvq submit job.sh` on a login node. You can follow the job with `torvq watch <job-id>`.
  wrong: |-
    Start your script with this header, adjusting the wall time:

    ```
    #TQ queue=batch
    #TQ gpus=2
    #TQ walltime=04:00:00
    ```

    Then run `torvq submit job.sh` on a login node. You can follow the job with `torvq watch <job-id>`.
- language: de
  kind: steps
  question: "Wie baue ich den Suchindex im Wiki neu auf?"
  chunks:
    - |-
      Reindexing a single space
      If only the pages of one space are missing from the results, a full rebuild is unnecessary. Run `folioadm index touch --space <key>` to put all of its pages back in the queue. The background indexer handles about 40 pages per second. Attachments take longer because their text has to be extracted first. The length of the queue is shown on the administration dashboard.
    - |-
      Clearing caches
      Outdated menus or previews are usually a cache problem and have nothing to do with the search index. `folioadm cache clear --rendered` discards the stored page views, and `folioadm cache clear --all` also drops permissions and user details. The wiki will be slower for a few minutes afterwards. No content is lost, and users who are signed in stay signed in.
    - |-
      Rebuilding the search index
      Pause the background indexer with `folioadm indexer pause`. Start the rebuild with `folioadm index build --shadow`, which writes a second index while users keep searching the old one. When `folioadm index status` reports "complete", activate the new index with `folioadm index swap`. Finally run `folioadm indexer resume`. Never delete files under /srv/foliant/index by hand, as this corrupts the page catalogue.
    - |-
      Synonyms and stop words
      Synonyms are kept in /etc/foliant/synonyms.txt, one comma-separated group per line. They are applied at query time, so `folioadm search reload` is enough to activate a change. Stop words and the stemming language are built into the index and only take effect after a rebuild. Keep the list of synonyms short, because large groups make the ranking less precise.
    - |-
      Disk space requirements
      Allow about 15 % of the size of all pages and attachments for the search index, and twice that during a rebuild. Foliant stops indexing when less than 2 GB is free and shows a banner to administrators. The index is not part of the nightly backup, since it can always be recreated. For installations with over 100,000 pages, keep it on a separate solid-state disk.
  reference: |-
    indexer pause, index build --shadow, bei Status „complete“ index swap, dann indexer resume (alles mit folioadm).
  right: |-
    1. Indexer anhalten: `folioadm indexer pause`
    2. Neuen Index erzeugen: `folioadm index build --shadow` (die Suche bleibt nutzbar)
    3. Warten, bis `folioadm index status` „complete“ meldet.
    4. Umschalten: `folioadm index swap`
    5. Indexer fortsetzen: `folioadm indexer resume`
  wrong: |-
    1. Pausieren Sie mit `folioadm indexer pause` die Indizierung.
    2. Löschen Sie die alten Dateien unter `/srv/foliant/index`.
    3. Führen Sie `folioadm index build --shadow` aus.
    4. Zeigt `folioadm index status` „complete“, folgen `folioadm index swap` und `folioadm indexer resume`.
- language: en
  kind: table
  question: "does the Team plan have SSO and audit log"
  chunks:
    - |-
      Security features by plan

      | Feature | Starter | Team | Business | Enterprise |
      |---|---|---|---|---|
      | Two-factor sign-in | ✓ | ✓ | ✓ | ✓ |
      | Single sign-on (SSO) | ✗ | ✓ | ✓ | ✓ |
      | Audit log | ✗ | ✗ | ✓ | ✓ |
      | IP allow list | ✗ | ✗ | ✓ | ✓ |
      | Own encryption keys | ✗ | ✗ | ✗ | ✓ |

      Security features of Formlark cannot be bought separately as add-ons. Trials include all features of the Business plan.
    - |-
      Limits by plan

      | Limit | Starter | Team | Business | Enterprise |
      |---|---|---|---|---|
      | Members | 3 | 25 | 200 | unlimited |
      | Forms | 10 | 100 | unlimited | unlimited |
      | Responses per month | 500 | 10,000 | 100,000 | by contract |
      | File storage | 1 GB | 20 GB | 250 GB | by contract |

      Responses above the monthly limit are stored but stay hidden until the next month or an upgrade.
    - |-
      Setting up single sign-on
      Verify your email domain first by adding the record shown under Organisation > Domains. Then upload the metadata file from your identity provider and use Test connection before you enforce SSO. Keep one owner account with a password as an emergency access. Members who are signed in at the time are asked to sign in again through the provider within 24 hours.
    - |-
      Reading the audit log
      The audit log records sign-ins, permission changes, exports and deletions, each with user, time and network address. Owners find it under Organisation > Audit and can filter it by person or event. Entries appear within five minutes and cannot be edited. It is not the same as the version history of a form, which shows changes to questions and is open to every editor.
    - |-
      Changing your plan
      Upgrades take effect immediately, and the remainder of the billing period is charged pro rata. Downgrades take effect at the next renewal. Before a downgrade you must reduce members and forms to the limits of the smaller plan. Settings for features that you lose are kept for 60 days, so they return unchanged if you upgrade again within that time.
  reference: |-
    SSO yes, audit log no (Business and up).
  right: |-
    The Team plan includes SSO but not the audit log. For the audit log you need Business or Enterprise.
  wrong: |-
    The Team plan includes the audit log but not SSO. For SSO you need Business or Enterprise.
- language: de
  kind: table
  question: "Trocknung PA6 Granulat Temperatur und Dauer"
  chunks:
    - |-
      Verarbeitungstemperaturen

      | Material | Masse | Werkzeug | Max. Verweilzeit |
      |---|---|---|---|
      | ABS | 240 °C | 60 °C | 8 min |
      | PA6 | 260 °C | 85 °C | 6 min |
      | PC | 300 °C | 95 °C | 7 min |
      | PET | 280 °C | 130 °C | 4 min |
      | PP | 220 °C | 35 °C | 10 min |

      Dies sind Startwerte für die Bemusterung. In der Serie gilt immer das freigegebene Einstellblatt des jeweiligen Artikels.
    - |-
      Restfeuchte messen
      Entnehmen Sie etwa 20 g Granulat am Auslauf des Trichters und verschließen Sie das Probenglas sofort. Wählen Sie am Messgerät das Programm für das Material; die Messung dauert rund 15 Minuten. Liegt der Wert zu hoch, trocknen Sie eine Stunde weiter und messen erneut. Erhöhen Sie nicht die Temperatur, weil das Granulat sonst vergilbt oder im Trichter verklumpen kann.
    - |-
      Fehlerbilder durch Feuchtigkeit
      Silbrige Schlieren in Fließrichtung, Bläschen und eine tropfende Düse deuten auf zu feuchtes Material hin. Bei PA6 und PET sinkt außerdem die Festigkeit, ohne dass man es dem Teil ansieht. Sperren Sie alle Teile seit der letzten guten Prüfung. Kontrollieren Sie den Taupunkt des Trockners, der unter −30 °C liegen soll, und ob der Trichterdeckel dicht schließt.
    - |-
      Materialwechsel am Trockner
      Lassen Sie das restliche Granulat in einen beschrifteten, dicht schließenden Behälter ab. Warten Sie, bis der Trichter auf unter 50 °C abgekühlt ist, und saugen Sie ihn samt Förderschlauch aus. Reinigen Sie den Rückluftfilter. Hängen Sie nach dem Befüllen die neue Materialkarte mit Charge und Uhrzeit an, damit die nächste Schicht den Beginn der Trocknung erkennen kann.
    - |-
      Vortrocknung der Granulate

      | Material | Temperatur | Dauer | Max. Restfeuchte |
      |---|---|---|---|
      | ABS | 80 °C | 3 h | 0,05 % |
      | PA6 | 75 °C | 6 h | 0,10 % |
      | PC | 120 °C | 4 h | 0,02 % |
      | PET | 160 °C | 5 h | 0,005 % |
      | PP | | | |

      PP wird nicht vorgetrocknet. Die Werte gelten für die Trockenlufttrockner Sekkora T2 in Halle 3 und für Neuware aus ungeöffneten Säcken oder aus dem Silo.
  reference: |-
    75 °C, 6 Stunden
  right: |-
    PA6 wird 6 Stunden bei 75 °C vorgetrocknet.
  wrong: |-
    Trocknen Sie das Granulat bei 85 °C, und zwar 6 Stunden lang.
- language: en
  kind: paragraph
  question: "What does the warranty cover on the battery?"
  chunks:
    - |-
      Frame and motor warranty
      The frame is covered against breakage for eight years and the motor for four years or 30,000 km. For bikes used by delivery services both periods are halved. The warranty applies only if the yearly inspections have been recorded by an authorised workshop. It ends if the speed limit has been tampered with or the permitted total weight of 220 kg has been exceeded.
    - |-
      Battery warranty
      Veloquist covers the battery of its cargo bikes for three years or 800 full charge cycles, whichever comes first. Within that period we replace it free of charge if it fails or if its capacity falls below 70 % of the rated value. Damage from deep discharge, from opening the case or from third-party chargers is excluded. A replacement does not restart the warranty period.
    - |-
      Storing the battery
      If the bike will not be used for more than a month, remove the battery and store it at about 60 % charge in a dry room between 10 and 20 °C. Check it every eight weeks and recharge when only one light is showing. A battery that is left empty for a long time can become deeply discharged, and the electronics will then block any further charging for safety reasons.
    - |-
      Making a claim
      Take the bike and the proof of purchase to any authorised workshop. The workshop reads out the diagnostic memory and sends the report to us, and we normally decide within five working days. Never post a battery yourself, because it counts as dangerous goods. Fleet customers with a service contract receive a loan bike for the duration of any warranty repair.
    - |-
      Wearing parts
      Tyres, brake pads, discs, chains, sprockets and grips wear out in normal use and are not covered by any warranty, unless they were faulty on delivery. Check the brake pads every 500 km and the chain every 1,000 km. Heavy loads and winter salt shorten their life considerably. Use original parts or parts that we have approved for the higher weight of a cargo bike.
  reference: |-
    Free replacement on failure or under 70 % capacity, for 3 years or 800 cycles; not for deep discharge, opened case or third-party chargers.
  right: |-
    The battery is replaced for free if it fails or drops below 70 % of its rated capacity within three years or 800 full cycles, whichever is reached first. Damage caused by deep discharge, opening the case or third-party chargers isn't covered.
  wrong: |-
    You get a free replacement for a failed battery, or one with under 70 % capacity, until it reaches three years or 800 cycles, and the new battery starts a fresh three-year warranty. Deep discharge, an opened case and third-party chargers are excluded.
- language: de
  kind: paragraph
  question: "Wie funktioniert die Zählung bei der permanenten Inventur?"
  chunks:
    - |-
      Ablauf der permanenten Inventur
      Das Lagersystem Stapelo wählt jeden Morgen 40 Lagerplätze aus und sperrt sie bis zum Ende der Zählung für Entnahmen. Gezählt wird blind: Der Handscanner zeigt den Sollbestand nicht an. Weicht das Ergebnis um mehr als 2 % ab, zählt eine andere Person den Platz ein zweites Mal. Bestätigt sich die Abweichung, bucht die Lagerleitung die Differenz mit einer Begründung.
    - |-
      Stichtagsinventur im Außenlager
      Das Außenlager wird einmal jährlich am letzten Samstag im November vollständig gezählt. Ab Freitag 14 Uhr finden dort keine Warenbewegungen mehr statt. Die Teams bestehen aus zwei Personen, von denen eine zählt und die andere schreibt. Die Zähllisten sind nummeriert und müssen vollzählig zurückgegeben werden. Die Buchhaltung prüft 5 % der Positionen nach.
    - |-
      Kleinteile wiegen
      Schrauben, Scheiben und ähnliche Teile mit einem Stückwert unter 10 Cent dürfen gewogen statt gezählt werden. Bilden Sie dazu eine Referenz aus 50 Stück und ziehen Sie das Gewicht des Behälters ab. Ungeöffnete Originalkartons werden mit der aufgedruckten Menge übernommen. Vermerken Sie im Scanner die Zählart „gewogen“, damit das Verfahren später nachvollziehbar bleibt.
    - |-
      Fehlmenge beim Kommissionieren
      Finden Sie am Platz weniger Ware vor als der Auftrag verlangt, geben Sie die tatsächlich entnommene Menge ein und wählen „Platz leer“. Stapelo leitet Sie zu einem Reserveplatz weiter und informiert den Leitstand. Nehmen Sie keine Ware von Nachbarplätzen, auch wenn sie gleich aussieht. Der Auftrag bleibt höchstens zwei Stunden offen und geht dann als Teillieferung hinaus.
    - |-
      Kennzahlen zur Bestandsgenauigkeit
      Die Bestandsgenauigkeit ist der Anteil der gezählten Plätze ohne Differenz. Das Ziel liegt bei 98,5 % und wird monatlich an der Tafel im Wareneingang ausgehängt. Das Controlling wertet zusätzlich den Wert aller Differenzen nach Warengruppen aus. Fällt ein Artikel dreimal im Jahr auf, werden Verpackungseinheit, Etikett und Stammdaten gemeinsam mit dem Einkauf geprüft.
  reference: |-
    Täglich 40 Plätze, blind gezählt; über 2 % Abweichung zählt jemand anderes nach, die Lagerleitung bucht die Differenz.
  right: |-
    Stapelo sperrt jeden Morgen 40 Lagerplätze, die ohne Anzeige des Sollbestands gezählt werden. Bei mehr als 2 % Abweichung zählt eine andere Person nach. Bleibt es bei der Differenz, wird sie von der Lagerleitung gebucht.
  wrong: |-
    Stapelo sperrt jeden Morgen 40 Lagerplätze, die ohne Anzeige des Sollbestands gezählt werden. Bei mehr als 2 % Abweichung zählt dieselbe Person noch einmal nach. Bleibt es bei der Differenz, wird sie von der Lagerleitung gebucht.
- language: en
  kind: steps
  question: "paper jam in the fuser how to clear"
  chunks:
    - |-
      Clearing a jam in the paper trays (area A)
      Pull the tray out as far as it will go and remove any creased sheets. If paper is stuck behind the tray, lift the front slightly and take the tray out altogether. Fan the stack, make sure that it is below the fill line and slide the guides up against it. The printer can stay switched on and repeats the affected pages once the tray is closed.
    - |-
      Clearing a jam in the document feeder (area D)
      Take the remaining originals out of the feeder. Raise the top cover by its grey handle and turn the small blue wheel to the left until the sheet comes free. Check for staples and sticky notes. Close the cover and put all the originals back in, as the display will ask for the whole set. Torn or very thin originals should be copied from the glass.
    - |-
      Replacing the fuser
      The fuser lasts for about 150,000 pages, and a message appears 5,000 pages before the end. Unplug the printer and let it cool for 40 minutes. Undo the two blue thumbscrews behind the rear door and pull the unit out by its handles. Slide the new one in, tighten the screws and reset the counter under Service > Supplies. Send the old unit back in the same box.
    - |-
      Clearing a jam in the fuser (area C)
      Switch the Printessa 840 off and wait 20 minutes, because the fuser reaches 190 °C. Open the rear door and push both green levers down to release the rollers. Pull the sheet out slowly with both hands, towards you. Do not use tweezers, scissors or any other tool, which would scratch the roller coating. Return the levers to the upper position, close the door and switch on.
    - |-
      Avoiding frequent jams
      Store paper flat in its wrapper and away from radiators and outside walls. Use weights between 70 and 120 g/m² in the trays, and feed heavier card and labels through the side tray only. Never reuse label sheets from which some labels have been removed. If sheets are often pulled in together, wipe the pick-up rollers with a lint-free cloth dampened with water.
  reference: |-
    Switch off, wait 20 min, open rear door, green levers down, pull the sheet out by hand, levers up, close, switch on.
  right: |-
    1. Turn the printer off and let the fuser cool for 20 minutes.
    2. Open the rear door and press both green levers down.
    3. Slowly pull the sheet towards you with both hands (no tools).
    4. Flip the levers back up, close the door and power on.
  wrong: |-
    1. Power down and give it 20 minutes to cool.
    2. Behind the rear door, lower the two green levers.
    3. Ease the paper out, using tweezers or scissors for any pieces stuck to the rollers.
    4. Raise the levers, shut the door and restart the printer.
- language: de
  kind: steps
  question: "neues TLS zertifikat im mailgateway einspielen"
  chunks:
    - |-
      Zertifikat austauschen
      Kopieren Sie Zertifikat und Schlüssel nach /etc/postanu/tls/. Der Schlüssel darf nur für den Eigentümer lesbar sein: `chmod 600 /etc/postanu/tls/server.key`. Prüfen Sie mit `postanu tls pruefen`, ob Schlüssel und Kette zusammenpassen. Aktivieren Sie das Zertifikat mit `postanu tls laden --alle-knoten`. Laufende Zustellungen werden nicht unterbrochen. Das alte Zertifikat bleibt sieben Tage als Rückfall gespeichert.
    - |-
      Zertifikatsantrag erzeugen
      `postanu tls antrag --name <hostname>` erzeugt einen neuen Schlüssel und die zugehörige Antragsdatei im Verzeichnis /var/lib/postanu/antraege/. Weitere Namen geben Sie mit `--alias` an. Reichen Sie nur die Datei mit der Endung .csr bei der Zertifizierungsstelle ein; der Schlüssel verlässt den Server nicht. Die Ausstellung dauert in der Regel einen Arbeitstag.
    - |-
      Signaturschlüssel für ausgehende Mails
      Die Schlüssel zum Signieren liegen unter /etc/postanu/signatur/ und haben mit dem TLS-Zertifikat nichts zu tun. Erzeugen Sie einmal im Jahr mit `postanu signatur neu` ein neues Paar und veröffentlichen Sie den angezeigten DNS-Eintrag. Schalten Sie erst nach 48 Stunden mit `postanu signatur wechseln` um, damit alle Empfänger den neuen Eintrag bereits kennen.
    - |-
      Verschlüsselung für Partner erzwingen
      Tragen Sie die Domain des Partners in /etc/postanu/richtlinien.conf mit dem Zusatz `tls = pflicht` ein und übernehmen Sie die Änderung mit `postanu neu-lesen`. Bietet die Gegenstelle keine Verschlüsselung an, bleibt die Nachricht bis zu 24 Stunden in der Warteschlange und geht dann an den Absender zurück. Für alle übrigen Domains wird verschlüsselt, wenn es möglich ist.
    - |-
      Ablauf überwachen
      Das Gateway warnt 30 Tage vor Ablauf eines Zertifikats per Mail an das Betriebsteam und ab dem siebten Tag vorher täglich. `postanu tls zeigen` gibt für jeden Knoten Aussteller, Namen und Enddatum aus. Unterscheiden sich die Fingerabdrücke, wurde ein Knoten beim letzten Austausch übergangen. Mit einem abgelaufenen Zertifikat lehnen viele Gegenstellen die Zustellung ab.
  reference: |-
    Dateien nach /etc/postanu/tls/, Schlüssel auf 600, postanu tls pruefen, postanu tls laden --alle-knoten.
  right: |-
    1. Zertifikat und Schlüssel nach `/etc/postanu/tls/` kopieren.
    2. Rechte setzen: `chmod 600 /etc/postanu/tls/server.key`
    3. Schlüssel und Kette prüfen: `postanu tls pruefen`
    4. Aktivieren: `postanu tls laden --alle-knoten`
  wrong: |-
    1. Zertifikat und Schlüssel nach `/etc/postanu/tls/` kopieren.
    2. Rechte setzen: `chmod 644 /etc/postanu/tls/server.key`
    3. Schlüssel und Kette prüfen: `postanu tls pruefen`
    4. Aktivieren: `postanu tls laden --alle-knoten`
- language: en
  kind: table
  question: "default session idle timeout in minutes and which setting is it"
  chunks:
    - |-
      Session settings (portal.toml)

      | Setting | Default | Unit | Description |
      |---|---|---|---|
      | `session.idle_limit` | 1500 | seconds | Signs a user out after inactivity |
      | `session.max_age` | 28800 | seconds | Ends a session regardless of activity |
      | `session.warn_before` | 120 | seconds | Shows a countdown before sign-out |
      | `session.per_user` | 5 | | Parallel sessions allowed |

      Changes apply to new Ombrix sessions only.
    - |-
      Sign-in settings (portal.toml)

      | Setting | Default | Unit | Description |
      |---|---|---|---|
      | `login.attempts` | 6 | | Failures before a lockout |
      | `login.lockout` | 900 | seconds | Length of the lockout |
      | `login.code_ttl` | 300 | seconds | Validity of an emailed code |
      | `login.remember` | 14 | days | How long a device is trusted |

      Administrators can lift a lockout early in the user list.
    - |-
      Connection settings (portal.toml)

      | Setting | Default | Unit | Description |
      |---|---|---|---|
      | `http.idle_timeout` | 60 | seconds | Closes unused network connections |
      | `http.read_timeout` | 30 | seconds | Limit for receiving a request |
      | `db.idle_timeout` | 600 | seconds | Closes unused database connections |

      None of these settings signs a user out or ends a session.
    - |-
      Where sessions are stored
      By default Ombrix keeps sessions in memory, so a restart signs everybody out. With more than one server, set `session.store` to `database` so that all servers share them. Expired sessions are removed by a job that runs every ten minutes. The browser cookie holds only a random identifier and is marked so that scripts on the page are unable to read it.
    - |-
      Ending sessions by hand
      Users can see their own sessions under Profile > Devices and end any of them. Administrators can end all sessions of a person from the user list, for example when a laptop has been lost. Changing a password ends every session except the current one. Access tokens for the API are not sessions and have to be withdrawn separately on the Tokens page.
  reference: |-
    session.idle_limit, 25 minutes
  right: |-
    It's 25 minutes: `session.idle_limit` in `portal.toml` defaults to 1500 seconds.
  wrong: |-
    Inactive users are signed out after 15 minutes by default, controlled by `session.idle_limit`.
- language: de
  kind: table
  question: "Welche Schulungen brauche ich als Staplerfahrer?"
  chunks:
    - |-
      Pflichtschulungen nach Tätigkeit

      | Schulung | Büro | Kommissionierung | Staplerfahrer | Verladung |
      |---|---|---|---|---|
      | Brandschutz | x | x | x | x |
      | Heben und Tragen | | x | | x |
      | Flurförderzeuge | | | x | |
      | Ladungssicherung | | | x | x |
      | Gefahrgut | | | | x |

      Ein x kennzeichnet eine Pflichtschulung bei der Trabold Logistik. Wer mehrere Tätigkeiten ausübt, braucht alle zugehörigen Schulungen.
    - |-
      Dauer und Wiederholung

      | Schulung | Dauer | Wiederholung | Form |
      |---|---|---|---|
      | Brandschutz | 45 min | jährlich | online |
      | Heben und Tragen | 1 h | alle 2 Jahre | Präsenz |
      | Flurförderzeuge | 4 h | jährlich | Präsenz |
      | Ladungssicherung | 6 h | alle 3 Jahre | Präsenz |
      | Gefahrgut | 8 h | alle 2 Jahre | Präsenz |

      Schulungszeit gilt als Arbeitszeit, auch außerhalb der eigenen Schicht.
    - |-
      Anmeldung zu Schulungen
      Ihre offenen Schulungen sehen Sie im Lernportal unter „Meine Pflichten“. Präsenztermine buchen Sie dort nach Absprache mit der Schichtleitung. Eine Absage ist bis drei Arbeitstage vorher möglich. Wer keinen eigenen Rechner hat, nutzt die Terminals im Pausenraum. Die Teilnahme wird am Folgetag eingetragen, die Bescheinigung können Sie danach selbst herunterladen.
    - |-
      Überfällige Schulungen
      Das Lernportal erinnert acht und zwei Wochen vor Ablauf einer Schulung. Ist sie überfällig, wird die Führungskraft benachrichtigt. Nach weiteren 30 Tagen darf die betreffende Tätigkeit nicht mehr ausgeübt werden; bei Staplern sperrt das System dann den Fahrerchip. Nach Elternzeit oder längerer Krankheit gilt eine Nachfrist von vier Wochen ab dem Tag der Rückkehr.
    - |-
      Stapler vor Fahrtbeginn prüfen
      Kontrollieren Sie vor jeder Schicht Bremse, Lenkung, Hupe, Gabelzinken und Rückhaltesystem. Achten Sie auf Ölspuren unter dem Fahrzeug. Bestätigen Sie die Prüfung am Display, sonst fährt der Stapler nur im Kriechgang. Mängel melden Sie sofort der Werkstatt und hängen das rote Schild ans Lenkrad. Die Mitnahme von Personen ist auf allen Fahrzeugen verboten.
  reference: |-
    Brandschutz, Flurförderzeuge, Ladungssicherung
  right: |-
    Als Staplerfahrer brauchen Sie diese Pflichtschulungen:
    - Brandschutz
    - Flurförderzeuge
    - Ladungssicherung
  wrong: |-
    Als Staplerfahrer brauchen Sie diese Pflichtschulungen:
    - Brandschutz
    - Flurförderzeuge
    - Gefahrgut
- language: en
  kind: paragraph
  question: "how are conflicts handled when two people edit the same job offline"
  chunks:
    - |-
      Working offline
      The app stores your jobs for the next three days on the device, including site plans and the last two service reports. Everything except ordering parts works without a signal. A grey cloud marks jobs with changes that have not been sent yet. After seven days without any contact with the server the app locks itself, and you have to sign in online to continue.
    - |-
      When the app synchronises
      With a connection, changes are sent within a few seconds and new jobs are fetched every five minutes. Pull the job list down to synchronise at once. Photos wait for a wireless network unless you allow mobile data in the settings. In battery saving mode nothing is sent in the background. Do not sign out while changes are waiting, or they will be discarded.
    - |-
      Conflicts during synchronisation
      Fieldmarrow merges offline changes field by field, so edits to different fields of a job are all kept. If two technicians changed the same field, the change that reached the server first is kept, and the later one is saved as a note on the job. The dispatcher is notified and can swap the two values. Photos and signatures never conflict, because they are only ever added.
    - |-
      Reassigning a job
      Only the dispatcher can move a job to another technician. The job disappears from the first device at its next synchronisation, and any times and materials recorded there are still uploaded. A job can have up to four technicians, one of whom is the lead. Only the lead can collect the customer's signature and close the job, after which it becomes read-only.
    - |-
      Editing customer records
      Addresses and contact details come from the office system and are refreshed every night. Technicians cannot overwrite them, but can suggest a correction from the job screen. If several suggestions are made for the same customer, the office sees only the latest. Access notes, such as where to find a key, are an exception and can be edited directly in the app.
  reference: |-
    Merged per field; on the same field the first to reach the server wins, the other becomes a note and the dispatcher is told.
  right: |-
    Changes are merged field by field, so edits to different fields all survive. If both people changed the same field, the edit that reached the server first wins and the other is stored as a note on the job. The dispatcher is notified and can swap them.
  wrong: |-
    Changes are merged field by field, so edits to different fields all survive. If both people changed the same field, the edit that reached the server last wins and the other is stored as a note on the job. The dispatcher is notified and can swap them.
- language: de
  kind: paragraph
  question: "wie lange hält die USV bei stromausfall und was passiert dann"
  chunks:
    - |-
      Verhalten bei Stromausfall
      Die USV Voltessa 20 versorgt den Serverraum bei der heutigen Last 1,5 Stunden lang. Sinkt die Ladung auf 30 %, fährt die Steuerung automatisch zuerst die virtuellen Maschinen und danach die Speichersysteme herunter. Die Netzwerktechnik läuft weiter, bis die Batterie leer ist. Die Klimaanlage hängt nicht an der USV. Die Rufbereitschaft erhält gleich zu Beginn des Ausfalls eine SMS.
    - |-
      Rückkehr der Netzspannung
      Nach einem Ausfall schaltet die USV ihre Ausgänge erst wieder ein, wenn die Batterie zu 50 % geladen ist. Das dauert bis zu zwei Stunden und verhindert, dass ein zweiter Ausfall die Systeme beim Hochfahren trifft. Zuerst startet die Netzwerktechnik, fünf Minuten später der Speicher. Die virtuellen Maschinen startet die Rufbereitschaft nach der Wiederanlaufliste von Hand.
    - |-
      Batterietest
      An jedem ersten Mittwoch im Monat läuft die Anlage zur Probe zehn Minuten auf Batterie. Das Ergebnis steht im Ereignisprotokoll und geht per Mail an die Haustechnik. Einmal im Jahr misst die Wartungsfirma die tatsächliche Kapazität mit einer Prüflast. Die Batterieblöcke werden nach fünf Jahren oder bei weniger als 80 % der Nennkapazität immer als ganzer Satz getauscht.
    - |-
      Kleine USV in den Etagenverteilern
      In jedem Etagenverteiler steht eine Voltessa 2, die Switches, Telefone und Türleser 20 Minuten lang versorgt. Ein geordnetes Herunterfahren findet dort nicht statt. Arbeitsplatzrechner und Drucker sind nicht abgesichert. Schließen Sie an die roten Steckdosen keine weiteren Geräte an, insbesondere keine Staubsauger oder Heizlüfter, da die USV sonst wegen Überlast abschaltet.
    - |-
      Wartungsumgehung
      Für Arbeiten an der USV lässt sich der Serverraum über den Handumgehungsschalter direkt ans Netz legen. In dieser Stellung besteht keinerlei Schutz gegen Stromausfall. Die Umschaltung darf nur eine Elektrofachkraft vornehmen und muss drei Tage vorher als Änderung angemeldet sein. Bei Gewitterwarnung oder angekündigten Arbeiten des Netzbetreibers wird der Termin verschoben.
  reference: |-
    90 Minuten; bei 30 % Ladung fahren erst die VMs, dann der Speicher automatisch herunter.
  right: |-
    Die USV überbrückt im Serverraum bei heutiger Last 90 Minuten. Bei 30 % Restladung werden automatisch erst die virtuellen Maschinen und dann die Speichersysteme heruntergefahren. Das Netzwerk bleibt an, bis die Batterie leer ist.
  wrong: |-
    Für den Serverraum reicht die Batterie anderthalb Stunden, und auch die Klimaanlage wird so lange von ihr versorgt. Sobald nur noch 30 % übrig sind, schaltet die Steuerung die virtuellen Maschinen und anschließend den Speicher geordnet ab.
- language: en
  kind: steps
  question: "End of day cash up on the till - steps?"
  chunks:
    - |-
      Closing the till (Tillory POS)
      Finish or cancel any parked sales, then choose Manager > End of day. Count the drawer and enter the number of each note and coin. Leave a float of £150 in the drawer and seal the rest in a bank bag, typing the bag number into the till. Press Print Z report, which closes the day and resets the totals. Put the report and the bag in the safe, with a second person as witness.
    - |-
      Changing cashier during the day
      Choose Manager > Handover and count the drawer together with the colleague who is taking over. Press Print X report to get the running totals; this does not close the day or reset anything. Both of you sign the slip, which stays under the coin tray. The new cashier then signs in with their own code. Never continue selling under somebody else's sign-in.
    - |-
      Cash lifts
      When the drawer holds more than £600, a small safe symbol appears at the top of the screen. Choose Manager > Cash lift at the next quiet moment, take out notes until about £250 is left and enter the amount removed. Put the notes and the printed slip in a pouch and drop it into the safe. Do not count money in view of customers or carry it openly through the shop.
    - |-
      Differences in the drawer
      Differences of up to £5 are booked automatically. Above that, the till asks for a recount and then for a comment. Look for vouchers or notes that have slipped under the tray, and for card payments keyed in as cash. Differences of more than £30 are reported to the area office overnight. Never make up a shortfall with your own money or keep a surplus for another day.
    - |-
      Opening the till
      Switch on the screen and the card terminal and sign in. Choose Manager > Start of day, count the float and confirm the amount. If the previous day was not closed, the till makes you do that first. Check that there is enough receipt paper and that the date is correct. Change can be ordered from the cash office until 10:00 for delivery on the next working day.
  reference: |-
    Clear parked sales, Manager > End of day, count, leave £150 float, bag the rest and enter the number, Z report, all into the safe with a witness.
  right: |-
    Clear any parked sales and go to Manager > End of day. Count the drawer and enter the notes and coins, keep £150 as the float, and seal the remainder in a bank bag, entering its number. Then print the Z report to close the day, and put it in the safe with the bag while a second person watches.
  wrong: |-
    Clear any parked sales and go to Manager > End of day. Count the drawer and enter the notes and coins, keep £150 as the float, and seal the remainder in a bank bag, entering its number. Then print the X report to close the day, and put it in the safe with the bag while a second person watches.
- language: de
  kind: steps
  question: "Testdatenbank mit aktuellen Daten auffrischen"
  chunks:
    - |-
      Maskierungsregeln
      Welche Spalten anonymisiert werden, steht in der Datei maskierung.yml im Hauptverzeichnis des Projekts. Namen und Anschriften werden durch Zufallswerte ersetzt, Bankverbindungen geleert. Neue Spalten ohne Regel lassen den Abzug mit einer Fehlermeldung abbrechen. Mit `dbspiegel regeln pruefen` finden Sie solche Lücken vorab. Änderungen an der Datei gibt das Datenschutzteam frei.
    - |-
      Testdatenbank auffrischen
      Kündigen Sie die Auffrischung im Kanal #testumgebung an, da alle Testdaten überschrieben werden. Erzeugen Sie mit `dbspiegel abzug --quelle replikat --maskieren` einen anonymisierten Abzug. Spielen Sie ihn mit `dbspiegel einspielen --ziel test` ein. Führen Sie zuletzt `dbspiegel migrieren --ziel test` aus, damit das Schema zum Entwicklungsstand passt. Abzüge direkt von `--quelle primaer` sind verboten, weil sie den Shop ausbremsen.
    - |-
      Lokale Entwicklungsdatenbank
      Für den eigenen Rechner gibt es einen kleinen künstlichen Datenbestand mit 500 Kunden und 2.000 Bestellungen. `dbspiegel beispiel --ziel lokal` legt ihn in etwa einer Minute an und ersetzt dabei die vorhandene lokale Datenbank. Abzüge echter Daten dürfen auch maskiert nicht auf Laptops kopiert werden. Fehlende Sonderfälle ergänzen Sie bitte im Ordner beispieldaten.
    - |-
      Sicherungspunkte im Test
      Vor einem riskanten Testlauf können Sie mit `dbspiegel merken --ziel test --name <name>` den aktuellen Stand festhalten. `dbspiegel zurueck --ziel test --name <name>` stellt ihn in wenigen Sekunden wieder her. Es sind höchstens fünf Sicherungspunkte gleichzeitig möglich. Sie verfallen nach sieben Tagen und gehen auch bei jeder Auffrischung der Datenbank verloren.
    - |-
      Zugriff auf die Umgebungen
      Auf die Testdatenbank haben alle Entwicklungsteams Schreibzugriff. Die Abnahmeumgebung wird nur vom Releaseteam aufgefrischt, jeweils am Montag vor einer Auslieferung. Lesender Zugriff auf das Replikat muss beantragt werden und gilt acht Stunden. `dbspiegel rechte` zeigt Ihre aktuellen Berechtigungen. Alle Abfragen auf echten Daten werden protokolliert und ein Jahr gespeichert.
  reference: |-
    In #testumgebung ankündigen, maskierten Abzug vom Replikat ziehen, mit --ziel test einspielen und migrieren.
  right: |-
    1. Im Kanal #testumgebung Bescheid geben, denn die Testdaten werden überschrieben.
    2. `dbspiegel abzug --quelle replikat --maskieren`
    3. `dbspiegel einspielen --ziel test`
    4. `dbspiegel migrieren --ziel test`
  wrong: |-
    Nach einer Ankündigung in #testumgebung führen Sie nacheinander aus:

    ```
    dbspiegel abzug --quelle primaer --maskieren
    dbspiegel einspielen --ziel test
    dbspiegel migrieren --ziel test
    ```
- language: en
  kind: table
  question: "autoclave program for wrapped instruments temp and time"
  chunks:
    - |-
      Maximum loads

      | Load | Per tray | Per cycle |
      |---|---|---|
      | Unwrapped instruments | 2 kg | 7 kg |
      | Wrapped instruments | 1.5 kg | 5 kg |
      | Textiles | 0.8 kg | 2 kg |
      | Liquids | | 3 litres |

      Place pouches paper side down and do not let them overlap or touch the chamber wall. Overloading is the most common reason for packs that are still damp at the end of the cycle.
    - |-
      Sterilisation programs (Sterimund 23)

      | Program | Load | Temperature | Holding time | Drying |
      |---|---|---|---|---|
      | P1 | Unwrapped instruments | 134 °C | 4 min | 5 min |
      | P2 | Wrapped instruments | 134 °C | 7 min | 20 min |
      | P3 | Textiles and plastics | 121 °C | 22 min | 25 min |
      | P4 | Liquids | 121 °C | 30 min | |

      Heating and air removal add about 15 minutes to each program. Liquids are not dried.
    - |-
      Test programs

      | Test | When | Temperature | Duration |
      |---|---|---|---|
      | T1 Vacuum test | Weekly, cold chamber | | 18 min |
      | T2 Steam penetration | Daily, before first load | 134 °C | 3.5 min |
      | T3 Spore test | Every six months | 121 °C | 15 min |

      Run the tests without any other load. If one fails twice in a row, take the autoclave out of use and call the service line.
    - |-
      Releasing a load
      Check that the display says "Cycle passed" and that the indicator on every pouch has changed colour. Pouches must be dry and their seams intact. Let them cool on the tray for 30 minutes, then label them with the cycle number and date. Sign the release in the log. Wrapped instruments may be stored in a closed cupboard for up to six months; unwrapped ones must be used at once.
    - |-
      Feed water
      Fill the upper tank with demineralised water only. The autoclave measures the conductivity before each cycle, warns at 15 µS/cm and refuses to start at 40 µS/cm. One cycle uses about 0.6 litres. Empty the waste water tank whenever you refill, taking care because the water can be hot. Wipe both tanks with a lint-free cloth every two weeks to prevent a film from forming.
  reference: |-
    P2: 134 °C, 7 min hold (plus 20 min drying).
  right: |-
    Use program P2: 134 °C with a 7-minute holding time, followed by 20 minutes of drying.
  wrong: |-
    Use program P2: 134 °C with a 4-minute holding time, followed by 20 minutes of drying.
- language: de
  kind: table
  question: "Welche Dockingstation kann zwei 4K-Monitore und lädt mit mindestens 90 W?"
  chunks:
    - |-
      Dockingstationen im IT-Katalog

      | Modell | Ein 4K-Monitor | Zwei 4K-Monitore | Netzwerk | Ladeleistung |
      |---|---|---|---|---|
      | Portano Mini | ✓ | | | 45 W |
      | Portano Desk | ✓ | | ✓ | 100 W |
      | Portano Duo | ✓ | ✓ | ✓ | 65 W |
      | Portano Max | ✓ | ✓ | ✓ | 130 W |

      Ein leeres Feld bedeutet, dass die Funktion fehlt. Alle Modelle werden mit einem einzigen Kabel an den Laptop angeschlossen.
    - |-
      Monitore im IT-Katalog

      | Modell | Größe | Auflösung | Höhenverstellbar | Lädt den Laptop |
      |---|---|---|---|---|
      | Klarion 24 | 24 Zoll | Full HD | ✓ | |
      | Klarion 27 | 27 Zoll | 4K | ✓ | |
      | Klarion 27C | 27 Zoll | 4K | ✓ | 90 W |
      | Klarion 34 | 34 Zoll | Breitbild | ✓ | 65 W |

      Pro Arbeitsplatz sind zwei Monitore bis 27 Zoll oder ein Breitbildmonitor vorgesehen.
    - |-
      Leistungsbedarf der Laptops
      Das Standardgerät Arvo 14 kommt mit 60 W aus. Das Entwicklergerät Arvo 16 braucht mindestens 90 W, die Konstruktionsworkstation 120 W. An einer schwächeren Dockingstation erscheint der Hinweis „Langsames Ladegerät“, und der Akku kann sich unter Last trotz Kabel entleeren. In diesem Fall darf das Originalnetzteil zusätzlich angeschlossen werden, ohne dass etwas Schaden nimmt.
    - |-
      Zweiter Monitor bleibt dunkel
      Trennen Sie die Dockingstation zehn Sekunden vom Strom und stecken Sie den Laptop danach neu an. Prüfen Sie, ob am Monitor der richtige Eingang gewählt ist. Verwenden Sie am Laptop nur die Buchse mit dem Blitzsymbol, denn die andere überträgt kein Bild. Hilft das nicht, installieren Sie im Softwarecenter die aktuelle Firmware der Station und starten den Rechner neu.
    - |-
      Zubehör bestellen
      Dockingstationen, Monitore und Kabel bestellen Sie im IT-Katalog. Bis 200 € ist keine Genehmigung nötig, darüber entscheidet die Führungskraft. Lagerware liegt nach zwei Arbeitstagen am IT-Schalter bereit. Für das Homeoffice kann eine zweite Station bestellt werden, die Eigentum der Firma bleibt. Altgeräte geben Sie bitte mit Netzteil zurück, damit sie weiterverwendet werden können.
  reference: |-
    Portano Max
  right: |-
    Das kann nur die Portano Max: Sie unterstützt zwei 4K-Monitore und lädt mit 130 W.
  wrong: |-
    Nehmen Sie die Portano Desk, die 100 W liefert und zwei 4K-Bildschirme ansteuert.
- language: en
  kind: paragraph
  question: "Do I have to pay back training costs if I leave?"
  chunks:
    - |-
      Repayment of training costs
      Courses that cost Ashgrove Marine Systems up to £2,500 never have to be repaid. For more expensive courses, you repay the full amount if you resign within 12 months of finishing, and half if you resign in the second year. After 24 months nothing is owed. No repayment is due if you are made redundant or leave on health grounds. Travel costs are never reclaimed.
    - |-
      Annual learning budget
      Every employee has £900 a year for books, online courses and conferences. Your manager approves the spending, which should relate to your present job or an agreed next step. Unused budget does not carry over and cannot be given to a colleague. Qualifications that cost more are funded from the central training fund, for which applications close in March and September.
    - |-
      Repayment of relocation support
      New employees who move more than 80 km can claim up to £6,000 for removal costs and temporary housing. If you resign within 18 months of your start date, the amount is repaid in proportion to the months remaining. It is normally deducted from your final salary, but Payroll can agree instalments. Claims must be made with receipts within six months of the move.
    - |-
      Study leave
      For an approved qualification you may take up to five paid days a year for revision, plus the day of each examination. Book them in the leave system as Study and attach the timetable. Resits are taken from your normal holiday. Classes that fall in working hours count as working time, while evening classes and private study at weekends do not earn any time off in lieu.
    - |-
      Professional memberships
      The company pays for one membership of a professional body per person if it is relevant to the role. Pay the fee yourself and claim it as an expense. Fees for the current year are not reclaimed when you leave. Certificates that you need by law for your work, such as offshore safety training, are booked and renewed by the company and do not come out of your budget.
  reference: |-
    Only for courses over £2,500 and if you resign: 100 % in the first year, 50 % in the second, nothing after.
  right: |-
    Only if the course cost more than £2,500 and you resign within two years of finishing it. You would repay everything in the first 12 months and half in the second year. Nothing is due after redundancy or if you leave for health reasons.
  wrong: |-
    It depends on the price: courses up to £2,500 are never reclaimed. Above that, resigning within a year of completion costs you the full amount and within the second year 50 %, and the same applies if you are made redundant.
- language: de
  kind: paragraph
  question: "Warum fahren die Jalousien von selbst hoch?"
  chunks:
    - |-
      Sonnenautomatik
      Scheint die Sonne länger als zehn Minuten auf eine Fassade, senkt die Gebäudesteuerung Domaris dort die Jalousien und stellt die Lamellen nach dem Sonnenstand. Mit den Tastern neben der Tür können Sie die Stellung ändern. Die Sonnenautomatik pausiert dann in diesem Raum für drei Stunden. Im Winter bleibt sie in leeren Räumen aus, damit die Sonne beim Heizen hilft.
    - |-
      Innenliegender Blendschutz
      Alle Bildschirmarbeitsplätze haben zusätzlich ein Rollo auf der Innenseite, das von Hand mit der Kette bedient wird. Es ist nicht an die Gebäudesteuerung angeschlossen und kann bei jedem Wetter genutzt werden. Ziehen Sie es hoch, bevor Sie das Fenster öffnen. Gerissene Ketten oder verschmutzte Stoffe melden Sie mit der Raumnummer über das Formular der Haustechnik.
    - |-
      Fensterkontakte
      Sobald ein Fenster länger als zwei Minuten geöffnet ist, schalten Heizung und Kühlung im Raum ab. Am Raumregler erscheint dann ein Fenstersymbol. Nach dem Schließen läuft die Regelung von selbst wieder an. Lüften Sie lieber kurz mit weit geöffnetem Flügel als dauerhaft gekippt. Fenster, die um 21 Uhr noch offen stehen, werden dem Wachdienst auf seinem Rundgang angezeigt.
    - |-
      Schutzfunktion der Außenjalousien
      Misst die Wetterstation auf dem Dach Wind von mehr als 12 m/s, fahren alle Außenjalousien der betroffenen Fassade hoch, damit die Lamellen nicht beschädigt werden. Dasselbe geschieht bei Frost mit Niederschlag. Die Taster im Raum sind währenddessen gesperrt. Sie werden wieder freigegeben, wenn 20 Minuten lang keine der beiden Bedingungen mehr gemessen wurde.
    - |-
      Beleuchtung
      Das Licht schaltet sich ein, wenn der Präsenzmelder eine Bewegung erkennt und das Tageslicht nicht ausreicht. Es regelt auf 500 Lux am Schreibtisch und erlischt 15 Minuten nach der letzten Bewegung. Ein langer Druck auf den Lichttaster dimmt, ein kurzer schaltet aus. In den Besprechungsräumen gibt es außerdem die Szene „Präsentation“, die das Licht an der Leinwand abschaltet.
  reference: |-
    Schutz bei Wind über 12 m/s oder Frost mit Niederschlag.
  right: |-
    Das ist eine Schutzfunktion: Bei Wind über 12 m/s oder bei Frost mit Niederschlag fahren die Außenjalousien automatisch hoch. Die Taster sind dann gesperrt, bis sich das Wetter 20 Minuten lang beruhigt hat.
  wrong: |-
    Das ist eine Schutzfunktion: Bei Wind über 12 m/s oder bei Frost mit Niederschlag fahren die Außenjalousien automatisch hoch. Die Taster sind dann gesperrt, bis sich das Wetter drei Stunden lang beruhigt hat.
- language: en
  kind: steps
  question: "move my authenticator to a new phone"
  chunks:
    - |-
      Moving Keyfinch to a new phone
      Keep the old phone until you have finished. Install Keyfinch on the new phone and choose Transfer account, which displays a QR code. On the old phone, open Settings > Move to new device and scan that code. Confirm with your six-digit app PIN. Test the new phone by signing in to the intranet. The old phone is deactivated automatically, and you can then remove the app from it.
    - |-
      Lost or broken phone
      Call the service desk, who will block the old registration and check your identity by video. You receive an activation code that is valid for 30 minutes. Install Keyfinch, choose Activate with code and type it in. Until you have a replacement phone, reception can lend you a hardware token for up to two weeks. Activation codes are never sent by email or chat.
    - |-
      First-time setup
      On your first day, sign in to the account portal from the office network and select Add authenticator. The portal displays a QR code. Open Keyfinch, choose New account and scan it, then pick a six-digit app PIN. Print the eight recovery codes and keep them somewhere safe at home. You may use a private phone; the app has no access to your photos, contacts or location.
    - |-
      Forgotten app PIN
      After five wrong entries the app locks for an hour, and after ten it erases its account. If you have enabled fingerprint unlocking, you can set a new PIN under Settings > Security. Otherwise sign in to the account portal with one of your recovery codes, remove the authenticator and add it again. The service desk cannot see your PIN and is unable to reset it remotely.
    - |-
      Using Keyfinch abroad
      Approval requests need a data connection. Without one, tap Show code and type the number into the sign-in page; this also works in flight mode. Codes change every 30 seconds and depend on the phone's clock, so leave the time setting on automatic. Changing the SIM card does not affect the app. Decline any request that you did not trigger yourself and report it.
  reference: |-
    New phone: Transfer account (shows QR). Old phone: Settings > Move to new device, scan, confirm with PIN. Test on the intranet.
  right: |-
    Install Keyfinch on the new phone and tap **Transfer account** to show a QR code. Scan it with the old phone under **Settings > Move to new device** and confirm with your app PIN. Then test the new phone by signing in to the intranet; the old one is deactivated automatically.
  wrong: |-
    Begin by removing Keyfinch from your old phone. Then set the app up on the new one, select **Transfer account**, and enter your six-digit PIN to confirm. A quick sign-in to the intranet will tell you whether the new phone works, and the old one is deactivated for you.
- language: de
  kind: steps
  question: "Gasflasche am Schweißgerät wechseln"
  chunks:
    - |-
      Gasmenge einstellen
      Drücken Sie GASTEST, damit das Gas 20 Sekunden lang ohne Drahtvorschub strömt. Drehen Sie an der Stellschraube des Druckminderers, bis der gewünschte Durchfluss anliegt. Als Richtwert gelten 10 l/min bei 1,0 mm Draht und 12 l/min bei 1,2 mm. Kontrollieren Sie den Wert mit dem Messröhrchen direkt an der Gasdüse. Zu viel Gas verwirbelt und führt ebenso zu Poren wie zu wenig.
    - |-
      Drahtspule wechseln
      Schalten Sie das Gerät aus und klappen Sie den Andruckhebel am Vorschub hoch. Halten Sie das Drahtende fest, damit die Spule nicht aufspringt, und setzen Sie die neue Spule so auf den Dorn, dass der Mitnehmer einrastet. Fädeln Sie den entgrateten Draht ein und schließen Sie den Hebel. Schalten Sie ein und drücken Sie EINFÄDELN. Richten Sie den Brenner dabei nie auf Personen.
    - |-
      Gasflaschen lagern
      Volle und leere Flaschen stehen getrennt und angekettet im Gitterlager hinter Halle 2. In der Werkstatt darf je Gerät nur die angeschlossene Flasche stehen. Transportieren Sie Flaschen ausschließlich mit aufgeschraubter Kappe auf der Flaschenkarre. Lassen Sie einen Restdruck von etwa 2 bar in der Flasche, damit keine Feuchtigkeit eindringt, und hängen Sie das Schild „leer“ an.
    - |-
      Brenner pflegen
      Entfernen Sie Spritzer mehrmals täglich aus der Gasdüse und sprühen Sie diese dünn mit Trennmittel ein. Tauschen Sie die Stromdüse, wenn ihre Bohrung oval geworden ist oder der Lichtbogen unruhig brennt. Blasen Sie die Drahtseele bei jedem Spulenwechsel aus. Das Schlauchpaket darf weder geknickt noch über heiße Werkstücke gezogen werden, da sonst der Gasschlauch undicht wird.
    - |-
      Schutzgasflasche wechseln (Arkanto MIG 250)
      Schließen Sie das Flaschenventil und drücken Sie die Taste GASTEST, bis beide Manometer null zeigen. Schrauben Sie den Druckminderer ab und setzen Sie die Schutzkappe auf die leere Flasche. Stellen Sie die volle Flasche auf den Wagen und sichern Sie sie mit der Kette. Montieren Sie den Druckminderer mit neuer Dichtung; das Gewinde muss frei von Öl und Fett bleiben. Öffnen Sie das Ventil langsam und prüfen Sie den Anschluss mit Lecksuchspray.
  reference: |-
    Ventil zu, mit GASTEST entlasten, Druckminderer ab, Kappe drauf, volle Flasche anketten, Druckminderer mit neuer Dichtung fettfrei montieren, langsam öffnen, Lecktest.
  right: |-
    1. Flaschenventil schließen und mit GASTEST den Druck ablassen, bis beide Manometer auf null stehen.
    2. Druckminderer abschrauben, Schutzkappe auf die leere Flasche setzen.
    3. Volle Flasche auf dem Wagen anketten.
    4. Druckminderer mit neuer Dichtung anschrauben, das Gewinde dabei fettfrei halten.
    5. Ventil langsam öffnen und mit Lecksuchspray prüfen.
  wrong: |-
    1. Flaschenventil schließen und mit GASTEST den Druck ablassen, bis beide Manometer auf null stehen.
    2. Druckminderer abschrauben, Schutzkappe auf die leere Flasche setzen.
    3. Volle Flasche auf dem Wagen anketten.
    4. Druckminderer mit neuer Dichtung anschrauben, das Gewinde dabei leicht einfetten.
    5. Ventil langsam öffnen und mit Lecksuchspray prüfen.
- language: en
  kind: table
  question: "importer exit code 12 - what is it and is it safe to rerun"
  chunks:
    - |-
      Exit codes of ledgerhop export

      | Code | Meaning | Safe to rerun |
      |---|---|---|
      | 0 | Success | yes |
      | 20 | Output directory is not writable | yes |
      | 21 | Period contains no bookings | yes |
      | 22 | Connection lost during the read | yes |
      | 23 | Disk full | yes, after freeing space |

      An export never changes the ledger. Incomplete files keep the ending .part and are overwritten by the next run.
    - |-
      Undoing an import
      Each import gets a batch number, which is printed in the first line of its log. `ledgerhop undo` removes all rows of the most recent batch, and `--batch <number>` selects an older one. Batches in a closed accounting period cannot be undone and must be reversed by the accounts team. The undo is itself recorded in the journal, together with the user who ran it.
    - |-
      Exit codes of ledgerhop import

      | Code | Meaning | Rows written | Safe to rerun |
      |---|---|---|---|
      | 0 | Success | all | |
      | 10 | Input file not found | none | yes |
      | 11 | Header does not match the mapping | none | yes |
      | 12 | Connection lost during the write | some | no, run `ledgerhop undo` first |
      | 13 | Target is locked by another import | none | yes, after waiting |

      Rerunning after a partial write creates duplicate bookings.
    - |-
      Scheduled imports
      The bank files are imported at 05:15 on every working day. If the importer ends with any code other than 0, the scheduler opens a ticket and attaches the last 200 lines of the log. It does not try again by itself. Files that were processed successfully are moved to the done folder and kept for 90 days, while failed files stay in the inbox until somebody deals with them.
    - |-
      Checking a file before import
      `ledgerhop import --check <file>` reads the whole file and reports problems without writing anything. It finds unknown accounts, invalid dates and amounts with the wrong decimal separator. Up to 50 problems are listed with their line numbers. The check needs read access only, so it can be run at any time, even while another import is holding the lock on the target.
  reference: |-
    Connection lost mid-write. Not safe; run ledgerhop undo first.
  right: |-
    Code 12 means the connection dropped while writing, so some rows are already in. Run `ledgerhop undo` before retrying, or you'll get duplicate bookings.
  wrong: |-
    The importer lost its connection during the write. No rows are written in that case, so you can simply start the same import again without any clean-up.
- language: de
  kind: table
  question: "Wie schwer darf ein Paket bei Express sein, in kg?"
  chunks:
    - |-
      Versandarten im Inland (Kurvia Paketdienst)

      | Versandart | Höchstgewicht | Längste Seite | Laufzeit | Haftung |
      |---|---|---|---|---|
      | Warenbrief | 1.000 g | 35 cm | 2–4 Tage | |
      | Kompakt | 4.500 g | 50 cm | 2–3 Tage | 100 € |
      | Express | 12.500 g | 100 cm | 1 Tag | 750 € |
      | Standard | 28.000 g | 120 cm | 2–3 Tage | 500 € |

      Das Gewicht gilt einschließlich Verpackung. Schwerere Sendungen gehen per Spedition.
    - |-
      Abholzeiten in der Poststelle

      | Versandart | Abgabe bis | Abholung | Freitags |
      |---|---|---|---|
      | Warenbrief | 14:00 | 15:00 | 13:00 |
      | Kompakt | 14:30 | 15:30 | 13:30 |
      | Express | 16:15 | 17:00 | 15:00 |
      | Standard | 14:30 | 15:30 | 13:30 |

      Die letzte Spalte nennt die Abholung am Freitag. Später abgegebene Sendungen bleiben bis zum nächsten Arbeitstag im verschlossenen Regal liegen.
    - |-
      Pakete richtig verpacken
      Verwenden Sie ab 10 kg zweiwellige Kartons und lassen Sie rundum 5 cm Platz für Polstermaterial. Pakete über 20 kg erhalten den Aufkleber „schwer“. Entfernen Sie alte Etiketten und kleben Sie das neue glatt auf die größte Fläche, nicht über eine Kante. Schnüre und Umreifungsbänder sind nicht erlaubt, weil sie in den Sortieranlagen hängen bleiben und Zuschläge auslösen.
    - |-
      Express beauftragen
      Express kostet etwa das Dreifache des Standardversands und ist für Ersatzteile und Fristsachen gedacht. Wählen Sie die Versandart im Versandportal und geben Sie Kostenstelle und Telefonnummer des Empfängers an. Zugestellt wird am nächsten Werktag bis 12 Uhr. Eine Zustellung am Samstag muss eigens angekreuzt werden. An Postfächer und auf Inseln ist kein Expressversand möglich.
    - |-
      Versand per Spedition
      Paletten und Einzelstücke, die für den Paketdienst zu schwer oder zu lang sind, melden Sie bis 11 Uhr am Vortag im Versandbüro an. Nötig sind Maße, Gewicht und die Angabe, ob der Empfänger eine Rampe hat. Eine Palette darf höchstens 800 kg wiegen und 180 cm hoch sein. Die Ware darf nicht überstehen und muss mit Folie und zwei Bändern auf der Palette gesichert werden.
  reference: |-
    12,5 kg
  right: |-
    Ein Expresspaket darf einschließlich Verpackung höchstens 12,5 kg wiegen.
  wrong: |-
    Ein Expresspaket darf einschließlich Verpackung höchstens 4,5 kg wiegen.
- language: en
  kind: paragraph
  question: "who is responsible for patching VMs, us or the platform team?"
  chunks:
    - |-
      Responsibility for patches
      On the Stratavel private cloud, the platform team patches the hypervisors and the operating system of every managed VM. Application teams patch everything they install on top, including runtimes, libraries and databases. Operating system patches are applied in the weekly window on Tuesday night. A team may postpone them once, by up to seven days, in the self-service portal.
    - |-
      Deadlines for vulnerabilities
      Critical findings must be fixed within 72 hours, high ones within 14 days and all others within 90 days. The clock starts when the scanner first reports the finding. Owners see their open findings on the security dashboard. If a deadline cannot be met, ask the security office for an exception before it passes and describe how the risk is contained in the meantime.
    - |-
      Responsibility for backups
      The platform team takes a disk snapshot of each VM every night and keeps it for ten days. Such snapshots are not guaranteed to be consistent for databases, so application teams must schedule their own dumps. They are also expected to test a restore twice a year. Restoring a whole VM is requested by ticket and normally takes less than two hours during office time.
    - |-
      Ordering a VM
      Choose a size and an image in the self-service portal and enter a cost centre and two technical contacts. The VM is ready in about 15 minutes, with monitoring and the vulnerability scanner already installed. All VMs are managed VMs; custom images are not accepted. Test machines expire after 60 days unless they are extended, and production machines are confirmed once a year.
    - |-
      Reboots
      A VM is rebooted during the maintenance window only if an update requires it. Machines in the same availability group are restarted one after another, with ten minutes between them. Make sure that your services start without manual help. Work on the hypervisors does not normally cause a reboot, because running machines are moved to another host before it begins.
  reference: |-
    Platform team: hypervisor and OS. Application teams: whatever they install on top.
  right: |-
    It's shared. The platform team patches the hypervisors and the VM's operating system. Your team patches whatever it installs on top, such as runtimes, libraries and databases.
  wrong: |-
    It's shared. The platform team patches the hypervisors, the VM's operating system and any databases. Your team patches whatever else it installs on top, such as runtimes and libraries.
- language: de
  kind: paragraph
  question: "Darf ich Geschenke von Lieferanten annehmen?"
  chunks:
    - |-
      Einladungen zum Essen
      Geschäftsessen dürfen bis zu einem Wert von 70 € pro Person angenommen werden, wenn ein dienstlicher Anlass besteht und der Gastgeber selbst teilnimmt. Darüber ist vorher die Zustimmung der Führungskraft nötig. Einladungen für Angehörige sind abzulehnen. Mehr als vier Essen im Jahr mit demselben Lieferanten tragen Sie in das Zuwendungsregister im Intranet ein.
    - |-
      Geschenke von Geschäftspartnern
      Beschäftigte der Hallbrunn Medizintechnik dürfen Sachgeschenke bis zu einem Wert von 30 € je Geschäftspartner und Jahr annehmen. Teurere Geschenke werden höflich abgelehnt oder bei der Compliance-Stelle für die Jahrestombola abgegeben. Bargeld und Gutscheine sind unabhängig vom Betrag verboten. Während einer laufenden Ausschreibung darf von den Bietern gar nichts angenommen werden.
    - |-
      Geschenke an Kunden
      Für Kunden verwenden Sie bitte die Artikel aus dem Werbemittellager. Andere Geschenke dürfen höchstens 45 € je Empfänger und Jahr kosten und müssen mit Namen und Anlass abgerechnet werden. Amtsträger und Beschäftigte von Kliniken erhalten grundsätzlich keine Geschenke. Sendungen gehen immer an die Geschäftsadresse und niemals an die private Anschrift des Empfängers.
    - |-
      Veranstaltungen von Lieferanten
      Die Teilnahme an Fachtagungen und Produktschulungen eines Lieferanten ist erlaubt, wenn der fachliche Teil deutlich überwiegt. Reise und Übernachtung zahlt stets unser Unternehmen. Karten für Sportereignisse oder Konzerte gelten nicht als Fachveranstaltung. Honorare für Vorträge, die Sie in dienstlicher Funktion halten, stehen der Firma zu und sind vorab anzuzeigen.
    - |-
      Interessenkonflikte
      Sind Sie oder nahe Angehörige an einem Lieferanten beteiligt oder dort beschäftigt, teilen Sie das der Compliance-Stelle schriftlich mit. Sie wirken dann an Auswahl, Bestellung und Rechnungsfreigabe für diesen Lieferanten nicht mit. Die Mitteilung wird vertraulich behandelt und hat keine Nachteile. Private Aufträge an Lieferanten sind nur zu marktüblichen Preisen zulässig.
  reference: |-
    Sachgeschenke bis 30 € pro Partner und Jahr ja; nie Geld oder Gutscheine, nichts von Bietern während einer Ausschreibung.
  right: |-
    Ja, Sachgeschenke bis 30 € pro Lieferant und Jahr sind erlaubt. Bargeld und Gutscheine dürfen Sie nie annehmen, und von Bietern in einer laufenden Ausschreibung überhaupt nichts. Teureres lehnen Sie ab oder geben es bei der Compliance-Stelle ab.
  wrong: |-
    Die Grenze liegt bei 30 € je Geschäftspartner im Jahr und gilt für Sachgeschenke ebenso wie für Gutscheine; Bargeld ist dagegen immer tabu. Was mehr wert ist, geht zurück oder an die Compliance-Stelle. Läuft eine Ausschreibung, nehmen Sie von Bietern nichts an.
