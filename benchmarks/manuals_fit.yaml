# Model-written and model-labelled. The judge's thresholds are fitted on these questions.
- language: en
  kind: paraphrase
  question: "What happens if someone reaches through the light curtain?"
  chunks:
    - "## Safeguards\nInterrupting the light curtain halts the ram immediately, while the hydraulic pump continues to run. Pressing the emergency stop de-energises both the ram and the pump. Opening the rear door reduces the back gauge to creep speed."
    - "Test the light curtain at the start of every shift with the supplied test rod. Clean the transmitter and receiver windows with a damp cloth only, as solvents cloud the plastic."
  reference: "The ram halts immediately, but the hydraulic pump keeps running."
  right: "The ram comes to a standstill at once. The hydraulic pump stays on, though."
  wrong: "Interrupting the light curtain de-energises both the ram and the hydraulic pump."
- language: en
  kind: paraphrase
  question: "what happens to my mailbox when I leave the company"
  chunks:
    - "Departing employees return laptops, tokens and badges to the service desk on their last working day. The line manager confirms the return in the offboarding form and names a successor for open tickets."
    - "On termination of employment, the mailbox is locked and transferred to a read-only archive. The personal network drive is permanently erased. Shared calendars are reassigned to the line manager, and chat messages remain visible to their recipients."
  reference: "It is locked and archived read-only."
  right: "Good question! Your email account gets blocked and moved into an archive where it can be read but not changed."
  wrong: "On termination of employment, your mailbox is permanently erased."
- language: de
  kind: paraphrase
  question: "Was macht die Heizung im Sommerbetrieb?"
  chunks:
    - "## Betriebsarten\nIm Sommerbetrieb bleibt die Raumheizung abgeschaltet, die Trinkwassererwärmung erfolgt weiterhin. Im Absenkbetrieb werden die Räume mit verminderter Temperatur beheizt. Im Ferienbetrieb sind Raumheizung und Trinkwassererwärmung außer Funktion, lediglich der Frostschutz bleibt aktiv."
    - "Die Betriebsart wählen Sie mit dem Drehknopf an der Bedieneinheit. Das zugehörige Symbol erscheint oben links in der Anzeige. Nach einem Stromausfall startet der Regler in der zuletzt gewählten Betriebsart."
  reference: "Die Raumheizung ist abgeschaltet, das Trinkwasser wird weiter erwärmt."
  right: "Sie sorgt dann weiter für warmes Wasser, heizt aber die Zimmer nicht."
  wrong: "Im Sommerbetrieb werden die Räume mit verminderter Temperatur beheizt."
- language: de
  kind: paraphrase
  question: "Was passiert, wenn ein Kunde sein Kreditlimit überschreitet?"
  chunks:
    - "Das Kreditlimit wird im Debitorenstamm auf der Registerkarte Zahlung gepflegt. In die Prüfung fließen offene Posten sowie gelieferte, aber noch nicht fakturierte Aufträge ein. Angebote bleiben dabei unberücksichtigt."
    - "Bei Überschreitung des Kreditlimits werden neue Aufträge zwar gespeichert, jedoch bis zur Freigabe durch die Buchhaltung für den Versand gesperrt. Bei einem Insolvenzvermerk storniert das System dagegen sämtliche offenen Aufträge automatisch."
  reference: "Neue Aufträge werden gespeichert, sind aber für den Versand gesperrt, bis die Buchhaltung sie freigibt."
  right: "Man kann weitere Aufträge noch anlegen. Verschickt wird die Ware aber erst, wenn die Buchhaltung zugestimmt hat."
  wrong: "Bei Überschreitung des Kreditlimits storniert das System sämtliche offenen Aufträge automatisch."
- language: en
  kind: quantity
  question: "How often do I need to change the compressor oil?"
  chunks:
    - "Replace the compressor oil every 4,000 operating hours and the oil filter every 2,000 operating hours. The separator cartridge is due after 8,000 operating hours. Check the drive belt tension every 500 operating hours."
    - "Before any service work, isolate the compressor from the mains and vent the pressure vessel. Allow the unit to cool for 30 minutes. Collect used oil in a closed container for disposal."
  reference: "Every 4,000 operating hours"
  right: "An oil change is due each time the machine has run for 4000 hours."
  wrong: "Replace the compressor oil every 2,000 operating hours."
- language: en
  kind: quantity
  question: "How many vacation days can I carry over to next year?"
  chunks:
    - "Leave requests are entered in the HR portal at least 14 days ahead. Managers respond within 3 working days. Absences longer than 15 consecutive working days also need the department head's approval."
    - "## Annual leave\nFull-time employees receive 28 days of paid leave per calendar year. Up to 5 unused days may be carried over into the following year and expire on 31 March. Employees may also purchase up to 10 additional days."
  reference: "Up to 5 unused days can be carried over. They expire on 31 March."
  right: "You can take a maximum of five leftover days into the new year, and they lapse on March 31."
  wrong: "Up to 10 unused days may be carried over into the following year."
- language: de
  kind: quantity
  question: "Mit welchem Drehmoment ziehe ich die Radschrauben bei Alufelgen an?"
  chunks:
    - "Setzen Sie den Wagenheber nur an den markierten Aufnahmepunkten an. Sichern Sie das Fahrzeug zuvor mit der Feststellbremse und einem Unterlegkeil. Gewinde der Radschrauben dürfen weder geölt noch gefettet werden."
    - "Ziehen Sie die Radschrauben über Kreuz fest. Das Anzugsdrehmoment beträgt bei Stahlfelgen 160 Nm und bei Leichtmetallfelgen 140 Nm. Prüfen Sie den festen Sitz nach 50 km. Der Reserveradhalter wird mit 45 Nm angezogen."
  reference: "140 Nm"
  right: "Bei Alurädern stellen Sie den Drehmomentschlüssel auf 140 Newtonmeter ein."
  wrong: "Das Anzugsdrehmoment beträgt bei Leichtmetallfelgen 160 Nm."
- language: de
  kind: quantity
  question: "Wie lange muss das Photometer vor der Messung aufwärmen?"
  chunks:
    - "## Inbetriebnahme\nNach dem Einschalten benötigt das Photometer eine Aufwärmzeit von 20 Minuten, bevor gemessen werden darf. Der darin enthaltene Selbsttest dauert 2 Minuten. Nach 45 Minuten ohne Eingabe schaltet sich die Lampe ab."
    - "Fassen Sie Küvetten nur an den matten Seiten an und füllen Sie mindestens 2 ml Probe ein. Luftblasen verfälschen das Ergebnis. Führen Sie vor jeder Messreihe einen Nullabgleich durch."
  reference: "20 Minuten"
  right: "Warten Sie nach dem Anschalten zwanzig Minuten, dann können Sie messen."
  wrong: "Das Photometer benötigt nach dem Einschalten eine Aufwärmzeit von 45 Minuten."
- language: en
  kind: swapped
  question: "Who creates a new vendor and who approves it?"
  chunks:
    - "New vendor records are created by Purchasing and approved by Accounts Payable. The same user can never perform both actions. Internal Audit reviews a sample of new records each quarter but has no editing rights."
    - "A vendor record needs a legal name, a tax number and at least one bank account. Records with no postings for two years are flagged as dormant and hidden from the order screen."
  reference: "Purchasing creates the vendor record and Accounts Payable approves it."
  right: "Sign-off comes from Accounts Payable, after Purchasing has set the supplier up."
  wrong: "New vendor records are created by Accounts Payable and approved by Purchasing."
- language: en
  kind: swapped
  question: "Which direction does the directory sync go?"
  chunks:
    - "The sync agent runs as a service on the integration server and writes a log for each run. Failed runs are retried three times before an alert is sent to the operations mailbox."
    - "### Data flow\nSynchronisation is one-way: the HR database overwrites the staff directory every night. Edits made directly in the staff directory are lost at the next run. Profile photos are stored separately and are not affected."
  reference: "From the HR database to the staff directory"
  right: "The staff directory gets its data from the HR database each night, never the other way round."
  wrong: "Synchronisation is one-way: the staff directory overwrites the HR database every night."
- language: de
  kind: swapped
  question: "Welcher Schlauch kommt an welchen Anschluss des Umlaufkühlers?"
  chunks:
    - "Schließen Sie den blauen Schlauch an den Vorlauf und den roten Schlauch an den Rücklauf des Umlaufkühlers an. Der transparente Schlauch gehört an den Überlauf. Sichern Sie alle Verbindungen mit Schlauchschellen."
    - "Füllen Sie den Behälter bis zur oberen Markierung mit entmineralisiertem Wasser. Lassen Sie die Pumpe kurz laufen und ergänzen Sie anschließend die fehlende Menge. Trockenlauf zerstört die Gleitringdichtung."
  reference: "Blau an den Vorlauf, rot an den Rücklauf, transparent an den Überlauf."
  right: "Auf den Rücklauf stecken Sie den roten Schlauch, auf den Vorlauf den blauen. Der durchsichtige ist für den Überlauf."
  wrong: "Schließen Sie den roten Schlauch an den Vorlauf und den blauen Schlauch an den Rücklauf an."
- language: de
  kind: swapped
  question: "Wer informiert wen nach einem Arbeitsunfall?"
  chunks:
    - "Jede Erste-Hilfe-Leistung ist im Verbandbuch zu dokumentieren, auch bei kleinen Verletzungen. Das Verbandbuch liegt im Sanitätsraum aus. Die Einträge werden vertraulich behandelt und fünf Jahre lang aufbewahrt."
    - "## Meldeweg\nNach einem Arbeitsunfall informiert die Schichtleitung die Personalabteilung. Die Personalabteilung benachrichtigt anschließend die Berufsgenossenschaft. Der Betriebsrat erhält eine Kopie der Unfallanzeige, nimmt aber selbst keine Meldung vor."
  reference: "Die Schichtleitung informiert die Personalabteilung, diese benachrichtigt die Berufsgenossenschaft."
  right: "Die Personalabteilung erfährt es von der Schichtleitung und gibt den Vorfall dann an die Berufsgenossenschaft weiter."
  wrong: "Nach einem Arbeitsunfall informiert die Personalabteilung die Schichtleitung. Die Schichtleitung benachrichtigt anschließend die Berufsgenossenschaft."
- language: en
  kind: negation
  question: "Can the rotor lid go in the autoclave?"
  chunks:
    - "## Sterilisation\nThe aluminium rotor and the tube adapters may be autoclaved at 121 °C. The rotor lid must not be autoclaved, because heat warps it. Disinfect the lid by wiping it with 70% ethanol."
    - "Inspect the rotor for corrosion and scratches once a month. Lightly grease the drive shaft thread after cleaning. Store the rotor upside down so that remaining moisture can drain from the bores."
  reference: "No. Heat warps the lid, so it is wiped with 70% ethanol instead."
  right: "Keep the lid out of the autoclave, since it would deform in the heat. Wipe it down with 70% ethanol."
  wrong: "Yes, the rotor lid may be autoclaved at 121 °C."
- language: en
  kind: negation
  question: "are parking fines reimbursed on business trips"
  chunks:
    - "Submit expense claims within 30 days of returning from a trip. Attach a legible photo of each receipt. Approved amounts are paid with the next monthly salary and appear separately on the payslip."
    - "The company reimburses parking fees, road tolls and ferry tickets incurred on business trips. Parking fines and speeding tickets are not reimbursed under any circumstances, even if the employee was driving to an urgent customer appointment."
  reference: "No."
  right: "Unfortunately, the company never pays you back for a parking fine."
  wrong: "The company reimburses parking fines incurred on business trips."
- language: de
  kind: negation
  question: "Wird der Ordner Downloads mitgesichert?"
  chunks:
    - "Die tägliche Datensicherung umfasst die Ordner Dokumente, Desktop und Bilder. Der Ordner Downloads sowie angeschlossene USB-Datenträger werden nicht gesichert. Die Sicherung startet automatisch, sobald das Notebook mit dem Firmennetz verbunden ist."
    - "## Wiederherstellung\nKlicken Sie mit der rechten Maustaste auf die betroffene Datei und wählen Sie Vorgängerversionen. Dort stehen die Stände der letzten 30 Tage bereit. Ältere Stände werden automatisch entfernt."
  reference: "Nein."
  right: "Der Download-Ordner ist vom Backup ausgenommen."
  wrong: "Ja, die tägliche Datensicherung umfasst auch den Ordner Downloads."
- language: de
  kind: negation
  question: "Muss ich zum Filterwechsel das Lüftungsgerät vom Netz trennen?"
  chunks:
    - "Die Filteranzeige leuchtet nach 180 Betriebstagen auf. Verwenden Sie ausschließlich trockene Originalfilter und beachten Sie den Pfeil für die Luftrichtung. Gebrauchte Filter können über den Restmüll entsorgt werden."
    - "Für den Filterwechsel muss das Lüftungsgerät nicht vom Netz getrennt werden; es genügt, die Lüfterstufe 0 zu wählen. Vor dem Ausbau des Wärmetauschers ist dagegen zwingend der Netzstecker zu ziehen."
  reference: "Nein, es genügt, die Lüfterstufe 0 zu wählen."
  right: "Der Stecker darf drinbleiben. Stellen Sie den Lüfter einfach auf Stufe 0."
  wrong: "Für den Filterwechsel muss das Lüftungsgerät vom Netz getrennt werden."
- language: en
  kind: table
  question: "What's the max load of the PT-20 pallet truck?"
  chunks:
    - "## Technical data\n| Model | Rated load | Lift height | Battery |\n|---|---|---|---|\n| PT-15 | 1,500 kg | 115 mm | 20 Ah |\n| PT-20 | 2,000 kg | 125 mm | 40 Ah |\n| PT-25 | 2,500 kg | 135 mm | 60 Ah |"
    - "Distribute the load evenly across both forks and never exceed the rated load. On ramps, keep the load on the uphill side. The pallet truck must not be used to carry people."
  reference: "2,000 kg"
  right: "The PT-20 can carry up to 2,000 kg."
  wrong: "The rated load of the PT-20 is 2,500 kg."
- language: en
  kind: table
  question: "Which role can reopen a closed period?"
  chunks:
    - "Roles are assigned per company code under Settings > Users. A role change takes effect at the next sign-in. Every assignment is written to the audit log together with the date and the administrator's name."
    - "| Role | Post journals | Close period | Reopen period |\n|---|---|---|---|\n| Clerk | Yes | No | No |\n| Accountant | Yes | Yes | No |\n| Controller | No | Yes | Yes |\n| Auditor | No | No | No |"
  reference: "Controller"
  right: "Only users with the Controller role are allowed to open a period again."
  wrong: "The Accountant role can reopen a closed period."
- language: de
  kind: table
  question: "Wie viel darf das Hotel in München kosten?"
  chunks:
    - "Hotels sind über das Reiseportal zu buchen. Die Rechnung muss auf die Firmenanschrift ausgestellt sein. Kosten für Minibar, Wellness und Bezahlfernsehen tragen die Reisenden selbst und begleichen sie bei der Abreise."
    - "## Obergrenzen je Nacht\n| Ort | Hotel | Apartment |\n|---|---|---|\n| Berlin | 130 € | 95 € |\n| München | 155 € | 115 € |\n| Hamburg | 140 € | 105 € |\n| Übrige Orte | 100 € | 75 € |"
  reference: "Höchstens 155 € pro Nacht"
  right: "Für eine Hotelübernachtung in München dürfen Sie bis zu 155 Euro ausgeben."
  wrong: "Die Obergrenze für ein Hotel in München liegt bei 115 € je Nacht."
- language: de
  kind: table
  question: "Welcher Regler kann kühlen?"
  chunks:
    - "| Regler | Zeitprogramm | App-Steuerung | Kühlfunktion |\n|---|---|---|---|\n| RT 100 | ✓ | ✗ | ✗ |\n| RT 200 | ✓ | ✓ | ✗ |\n| RT 300 | ✓ | ✗ | ✓ |"
    - "Montieren Sie den Raumregler an einer Innenwand in etwa 1,5 m Höhe. Vermeiden Sie direkte Sonneneinstrahlung, Zugluft und die Nähe zu Heizkörpern, da sonst die gemessene Raumtemperatur verfälscht wird."
  reference: "Nur der RT 300 hat eine Kühlfunktion."
  right: "Kühlen lässt sich mit dem Modell RT 300."
  wrong: "Der Regler RT 200 verfügt über die Kühlfunktion."
- language: en
  kind: steps
  question: "What do I do right after removing the old ribbon from the label printer?"
  chunks:
    - "## Changing the ribbon\n1. Switch off the printer.\n2. Release the printhead latch.\n3. Remove the used ribbon.\n4. Clean the printhead with the cleaning pen.\n5. Load the new ribbon.\n6. Close the latch and run the sensor calibration."
    - "The ribbon must be slightly wider than the labels, otherwise the printhead wears prematurely. Use wax ribbons for paper labels and resin ribbons for plastic labels. Store spare ribbons away from sunlight."
  reference: "Clean the printhead with the cleaning pen."
  right: "Next, go over the printhead with the cleaning pen, before the fresh ribbon goes in."
  wrong: "Right after removing the used ribbon, close the latch and run the sensor calibration."
- language: en
  kind: steps
  question: "In what order do I shut down the rack?"
  chunks:
    - "Announce planned shutdowns on the status page two working days in advance. Confirm that the nightly backup has finished. A second administrator must be reachable by phone for the entire maintenance window."
    - "Shut down the rack in this order to avoid data loss:\n1. Stop all virtual machines.\n2. Power off the hosts.\n3. Power off the storage array.\n4. Switch off the UPS.\nWait until each step has completed before starting the next."
  reference: "Stop the virtual machines first, then power off the hosts, then the storage array, and finally the UPS."
  right: "Begin with the virtual machines, followed by the hosts. After that turn off the storage array, and leave the UPS for last."
  wrong: "First power off the storage array, then power off the hosts, and then stop all virtual machines."
- language: de
  kind: steps
  question: "Womit fange ich bei der Kalibrierung des pH-Meters an?"
  chunks:
    - "## Kalibrierung\n1. Elektrode mit destilliertem Wasser abspülen.\n2. Taste CAL drücken.\n3. Elektrode in Puffer pH 7 tauchen und stabilen Wert abwarten.\n4. Erneut abspülen.\n5. Elektrode in Puffer pH 4 tauchen.\n6. Mit OK speichern."
    - "Bewahren Sie die Elektrode stets in Kaliumchloridlösung auf. Eine ausgetrocknete Elektrode muss über Nacht gewässert werden. Pufferlösungen sind nach einmaligem Gebrauch zu verwerfen und dürfen nicht zurückgefüllt werden."
  reference: "Elektrode mit destilliertem Wasser abspülen"
  right: "Als Erstes reinigen Sie die Elektrode mit destilliertem Wasser."
  wrong: "Tauchen Sie die Elektrode als Erstes in Puffer pH 4."
- language: de
  kind: steps
  question: "Was kommt bei der Inventur direkt nach dem Erfassen der Zählmengen?"
  chunks:
    - "Die Stichtagsinventur wird je Lagerort durchgeführt. Konsignationsware ist getrennt zu zählen und wird nicht bewertet. Für die Zählung können wahlweise Papierlisten oder die mobilen Scanner aus der Kommissionierung verwendet werden."
    - "Ablauf der Inventur im System:\n1. Lagerort für Buchungen sperren.\n2. Zähllisten drucken.\n3. Zählmengen erfassen.\n4. Differenzliste prüfen.\n5. Differenzen buchen.\n6. Lagerort wieder freigeben.\nDie Reihenfolge ist verbindlich."
  reference: "Danach wird die Differenzliste geprüft."
  right: "Gern! Im nächsten Schritt kontrollieren Sie die Liste mit den Abweichungen."
  wrong: "Direkt nach dem Erfassen der Zählmengen sperren Sie den Lagerort für Buchungen."
- language: en
  kind: condition
  question: "When am I allowed to fly business class?"
  chunks:
    - "## Air travel\nBusiness class is permitted only if the scheduled flight time exceeds eight hours. For flights of five to eight hours, premium economy may be booked. All shorter flights are booked in economy, regardless of job grade."
    - "Book flights through the travel portal at least 21 days before departure where possible. Bonus miles earned on company trips may be used privately. Lounge passes are not covered by the company."
  reference: "Only if the scheduled flight time is over eight hours."
  right: "You may book it when the flight is scheduled to last more than 8 hours."
  wrong: "Business class is permitted if the scheduled flight time is under eight hours."
- language: en
  kind: condition
  question: "When does the backup heater switch on?"
  chunks:
    - "The outdoor unit defrosts automatically, and steam may rise from it during the cycle. This is not a fault. Keep the condensate drain free of leaves and leave one metre of clearance in front of the fan."
    - "The electric backup heater switches on only when the outdoor temperature is below -7 °C and the flow setpoint has not been reached for 30 minutes. Above 18 °C outdoors, space heating is disabled altogether. Silent mode has no effect on the backup heater."
  reference: "When it is below -7 °C outside and the flow setpoint has not been reached for 30 minutes."
  right: "Two things have to be true: it is colder than -7 °C outside, and the flow has missed its target for half an hour."
  wrong: "The backup heater switches on as soon as the outdoor temperature is above -7 °C and the flow setpoint has been reached."
- language: de
  kind: condition
  question: "Wann brauche ich ein Attest?"
  chunks:
    - "Dauert die Arbeitsunfähigkeit länger als drei Kalendertage, ist eine ärztliche Bescheinigung erforderlich. Bei kürzerer Erkrankung genügt die telefonische Meldung bei der Führungskraft. Diese Meldung muss am ersten Tag bis 9 Uhr erfolgen."
    - "## Wiedereingliederung\nWer innerhalb von zwölf Monaten länger als sechs Wochen arbeitsunfähig war, erhält eine Einladung zum Eingliederungsgespräch. Die Teilnahme ist freiwillig. Auf Wunsch nimmt ein Mitglied des Betriebsrats teil."
  reference: "Bei mehr als drei Kalendertagen Arbeitsunfähigkeit"
  right: "Eine Krankschreibung vom Arzt ist nötig, sobald Sie über drei Kalendertage hinaus ausfallen."
  wrong: "Eine ärztliche Bescheinigung ist nur erforderlich, wenn die Arbeitsunfähigkeit länger als sechs Wochen dauert."
- language: de
  kind: condition
  question: "Wann lässt sich die Schutztür der Fräsmaschine öffnen?"
  chunks:
    - "Die Sichtscheibe der Schutztür altert durch Kühlschmierstoff und ist alle fünf Jahre zu ersetzen. Bei Rissen oder tiefen Kratzern muss die Maschine sofort stillgesetzt und die Instandhaltung verständigt werden."
    - "Die Schutztür wird erst entriegelt, wenn die Spindel stillsteht und der Wahlschalter auf Einrichten steht. In der Stellung Automatik bleibt die Tür auch bei stehender Spindel verriegelt. Die Kühlmittelpumpe hat keinen Einfluss auf die Verriegelung."
  reference: "Wenn die Spindel stillsteht und der Wahlschalter auf Einrichten steht."
  right: "Die Tür geht nur auf, wenn sich die Spindel nicht mehr dreht und Sie am Wahlschalter Einrichten gewählt haben."
  wrong: "Die Schutztür wird entriegelt, wenn die Spindel stillsteht und der Wahlschalter auf Automatik steht."
- language: en
  kind: short
  question: "Where is the jack in the van?"
  chunks:
    - "## On-board equipment\nThe jack is stowed beneath the front passenger seat. The first-aid kit is located in the driver's door pocket, and the warning triangle is clipped to the left rear door. The towing eye is in the glove box."
    - "If you have a puncture, stop on firm, level ground away from traffic. Switch on the hazard lights and put on the high-visibility vest before leaving the vehicle. Never crawl under a vehicle supported only by the jack."
  reference: "Beneath the front passenger seat"
  right: "Under the front passenger's seat."
  wrong: "In the driver's door pocket."
- language: en
  kind: short
  question: "How long is a guest wifi voucher valid?"
  chunks:
    - "The guest network provides internet access only. Printers, file shares and the intranet cannot be reached from it. Employees must use the corporate network for company devices and may not share their own credentials with visitors."
    - "Guest Wi-Fi vouchers are issued at reception and remain valid for 72 hours. Contractor accounts are requested by ticket and remain valid for 90 days. Idle connections are dropped after 4 hours and need a new sign-in."
  reference: "72 hours"
  right: "For 72 h."
  wrong: "90 days."
- language: de
  kind: short
  question: "Wer gibt Ersatzausweise aus?"
  chunks:
    - "## Verlust des Werksausweises\nMelden Sie den Verlust sofort dem IT-Servicedesk, der den Ausweis sperrt. Einen Ersatzausweis stellt der Werkschutz aus. Vorhandenes Kantinenguthaben wird von der Lohnbuchhaltung auf die neue Karte übertragen."
    - "Der Werksausweis ist auf dem gesamten Gelände sichtbar zu tragen und darf nicht weitergegeben werden. Er dient zugleich der Zeiterfassung, dem Abholen von Druckaufträgen und dem Bezahlen in der Kantine."
  reference: "Der Werkschutz"
  right: "Beim Werkschutz."
  wrong: "Der IT-Servicedesk."
- language: de
  kind: short
  question: "Womit reinige ich den Touchscreen der Waage?"
  chunks:
    - "Stellen Sie die Analysenwaage auf einem erschütterungsfreien Tisch auf. Richten Sie sie mit den Stellfüßen aus, bis die Luftblase mittig in der Libelle steht. Nach jedem Standortwechsel ist eine Justierung nötig."
    - "Reinigen Sie den Touchscreen ausschließlich mit einem trockenen Mikrofasertuch. Die Waagschale kann mit Isopropanol abgewischt werden, die Scheiben des Windschutzes mit Glasreiniger. Pulverreste im Wägeraum entfernen Sie mit einem weichen Pinsel."
  reference: "Mit einem trockenen Mikrofasertuch"
  right: "Nur trocken, per Mikrofasertuch."
  wrong: "Mit Glasreiniger."
- language: en
  kind: yes_no
  question: "Can I edit an invoice after it's been posted?"
  chunks:
    - "Draft invoices can be edited or deleted at any time. Once an invoice has been posted, it is locked against all changes. To correct a posted invoice, issue a credit note and create a new invoice."
    - "## Invoice numbers\nThe invoice number is drawn from the number range at the moment of posting. Drafts carry a temporary reference. Each company code has its own range, which restarts at the beginning of the fiscal year."
  reference: "No. A posted invoice is locked; issue a credit note and create a new invoice."
  right: "No, posting makes it unchangeable. You fix mistakes with a credit note and a fresh invoice. Hope that helps!"
  wrong: "Yes, a posted invoice can be edited at any time."
- language: en
  kind: yes_no
  question: "Can my spouse drive my company car?"
  chunks:
    - "Company cars are leased for 48 months and serviced at authorised workshops. The fuel card is tied to the vehicle and may not be used for any other car. Report damage to Fleet Management within one working day."
    - "## Authorised drivers\n| Driver | Company car | Pool car |\n|---|---|---|\n| Employee | Yes | Yes |\n| Spouse or partner | Yes | No |\n| Adult children | No | No |\n| External contractors | No | Yes |"
  reference: "Yes."
  right: "Yes, your husband or wife is allowed to drive the company car."
  wrong: "No, a spouse or partner is not an authorised driver of the company car."
- language: de
  kind: yes_no
  question: "Bleiben die Programme beim Firmware-Update erhalten?"
  chunks:
    - "Bei einem Firmware-Update bleiben alle gespeicherten Schweißprogramme erhalten. Der Fehlerspeicher wird dagegen gelöscht. Beim Zurücksetzen auf Werkseinstellungen gehen sowohl die Schweißprogramme als auch die angelegten Benutzerkonten unwiderruflich verloren."
    - "Kopieren Sie die Firmware-Datei in das Hauptverzeichnis eines leeren USB-Sticks und stecken Sie ihn an der Gerätefront ein. Schalten Sie die Stromquelle während der Aktualisierung auf keinen Fall aus."
  reference: "Ja."
  right: "Ja, Ihre abgelegten Schweißprogramme sind nach der Aktualisierung noch da."
  wrong: "Nein, bei einem Firmware-Update gehen die gespeicherten Schweißprogramme unwiderruflich verloren."
- language: de
  kind: yes_no
  question: "Darf ich vertrauliche Dokumente auf einen USB-Stick kopieren?"
  chunks:
    - "Jedes Dokument wird von der erstellenden Person einer Schutzklasse zugeordnet. Die Schutzklasse steht in der Fußzeile. Dokumente ohne Kennzeichnung gelten als intern. Eine Herabstufung darf nur die zuständige Abteilungsleitung vornehmen."
    - "## Zulässige Ablageorte\n| Schutzklasse | Netzlaufwerk | Firmencloud | USB-Stick |\n|---|---|---|---|\n| Öffentlich | Ja | Ja | Ja |\n| Intern | Ja | Ja | Ja |\n| Vertraulich | Ja | Ja | Nein |\n| Geheim | Ja | Nein | Nein |"
  reference: "Nein, vertrauliche Dokumente dürfen nicht auf einem USB-Stick abgelegt werden."
  right: "Nein, für vertrauliche Unterlagen sind USB-Sticks nicht erlaubt. Speichern Sie sie auf dem Netzlaufwerk oder in der Firmencloud."
  wrong: "Ja, der USB-Stick ist für vertrauliche Dokumente ein zulässiger Ablageort."
- language: en
  kind: conversion
  question: "How long does the UPS last at half load?"
  chunks:
    - "With fully charged batteries, the UPS supplies power for 90 minutes at half load and for 30 minutes at full load. Recharging after a complete discharge takes 240 minutes. An alarm sounds 5 minutes before shutdown."
    - "## Battery care\nOperate the UPS at an ambient temperature between 15 and 25 °C. Higher temperatures shorten battery life considerably. Replace all battery modules together and never mix old and new ones."
  reference: "90 minutes"
  right: "At 50% load, full batteries keep it going for an hour and a half."
  wrong: "The UPS supplies power for 90 hours at half load."
- language: en
  kind: conversion
  question: "How much clearance does the freezer need at the back?"
  chunks:
    - "Connect the freezer to a dedicated, earthed socket. After transport, leave it standing upright for 12 hours before switching it on. Load samples only once the set temperature has been reached."
    - "## Placement\nLeave at least 150 mm between the rear of the freezer and the wall, 50 mm on each side and 300 mm above the cabinet. Insufficient ventilation causes the compressor to overheat and raises energy consumption."
  reference: "The freezer needs at least 150 mm between its rear and the wall."
  right: "Keep a gap of 15 cm or more behind it."
  wrong: "Leave at least 150 cm between the rear of the freezer and the wall."
- language: de
  kind: conversion
  question: "Wie lange ist die Garantie auf den Akku?"
  chunks:
    - "## Garantie\nAuf den Antriebsakku des Lastenrads gewähren wir 24 Monate Garantie, auf den Motor 36 Monate und auf den Rahmen 60 Monate. Die Frist beginnt mit der Übergabe. Verschleißteile sind ausgenommen."
    - "Lagern Sie den Akku trocken und frostfrei bei einem Ladestand von etwa 60 Prozent. Laden Sie ihn nur mit dem mitgelieferten Ladegerät und niemals in der Nähe brennbarer Materialien."
  reference: "24 Monate"
  right: "Für den Akku gilt die Garantie zwei Jahre ab Übergabe."
  wrong: "Auf den Antriebsakku gibt es drei Jahre Garantie."
- language: de
  kind: conversion
  question: "Wie viel Öl kommt ins Getriebe des Rührwerks?"
  chunks:
    - "Lassen Sie das Altöl im betriebswarmen Zustand ab und tragen Sie dabei Schutzhandschuhe. Erneuern Sie bei jedem Wechsel den Dichtring der Ablassschraube. Mineralische und synthetische Öle dürfen nicht gemischt werden."
    - "Die Füllmenge des Rührwerksgetriebes beträgt 1,5 Liter. Die Dichtungskammer fasst 0,25 Liter Sperrflüssigkeit, das Hydraulikaggregat der Hubvorrichtung 4 Liter Öl. Kontrollieren Sie den Füllstand anschließend am jeweiligen Schauglas."
  reference: "In das Getriebe kommen 1,5 Liter Öl."
  right: "Sie brauchen für das Getriebe 1500 ml Öl."
  wrong: "Die Füllmenge des Rührwerksgetriebes beträgt 150 ml."
- language: en
  kind: identifier
  question: "Which error code means low water pressure?"
  chunks:
    - "## Fault codes\n| Code | Cause | Remedy |\n|---|---|---|\n| F.21 | Ignition failure | Open the gas valve |\n| F.27 | Water pressure too low | Top up the system |\n| F.72 | Flow sensor defective | Call a technician |"
    - "When a fault occurs, the boiler locks out and the code flashes on the display. After removing the cause, hold the reset button for three seconds. The last ten faults are kept in the service menu."
  reference: "F.27"
  right: "The boiler shows F.27 when there isn't enough water pressure."
  wrong: "Code F.72 means that the water pressure is too low."
- language: en
  kind: identifier
  question: "which VPN gateway should contractors use"
  chunks:
    - "Install the VPN client from the software centre and sign in with your user name and one-time code. The connection ends automatically after twelve hours. Only one session per user can be active."
    - "Employees connect to the gateway vpn-int01.corp.example. External contractors must use vpn-ext02.corp.example instead. The gateway vpn-adm03.corp.example is reserved for administrators and rejects all other accounts. All three gateways listen on port 443."
  reference: "Contractors must use vpn-ext02.corp.example."
  right: "If you're a contractor, point your client at vpn-ext02.corp.example."
  wrong: "External contractors must use the gateway vpn-int01.corp.example."
- language: de
  kind: identifier
  question: "Mit welcher Transaktion storniere ich einen Wareneingang?"
  chunks:
    - "## Transaktionen im Lager\nWareneingänge buchen Sie mit der Transaktion LW210. Zum Stornieren eines Wareneingangs dient LW215, zum Anzeigen des Belegs LW230. Umlagerungen zwischen zwei Lagerorten werden mit LU110 erfasst."
    - "Eine Stornierung ist nur möglich, solange die Buchungsperiode offen ist und noch keine Rechnung zum Beleg vorliegt. Das System erzeugt dabei einen Gegenbeleg; der ursprüngliche Beleg bleibt zu Prüfzwecken erhalten."
  reference: "LW215"
  right: "Rufen Sie LW215 auf, um den Wareneingang rückgängig zu machen."
  wrong: "Zum Stornieren eines Wareneingangs dient die Transaktion LW210."
- language: de
  kind: identifier
  question: "Welche Bestellnummer hat die Türdichtung für den Trockenschrank TS 60?"
  chunks:
    - "Prüfen Sie die Türdichtung monatlich auf Risse und Verhärtungen. Zum Austausch ziehen Sie die alte Dichtung bei kaltem Gerät aus der Nut und drücken die neue von den Ecken her ein."
    - "## Ersatzteile\n| Teil | Gerät | Bestellnummer |\n|---|---|---|\n| Türdichtung | TS 30 | 7041-118 |\n| Türdichtung | TS 60 | 7041-126 |\n| Einschubgitter | TS 60 | 7052-126 |\n| Temperaturfühler | alle | 7090-003 |"
  reference: "Die Türdichtung für den TS 60 hat die Bestellnummer 7041-126."
  right: "Für den TS 60 bestellen Sie die Dichtung unter der Nummer 7041-126."
  wrong: "Die Türdichtung für den TS 60 hat die Bestellnummer 7041-118."
- language: en
  kind: list
  question: "What PPE do I need to refill liquid nitrogen?"
  chunks:
    - "When refilling liquid nitrogen, wear a face shield, cryogenic gloves and an apron. For handling dry ice, safety glasses and leather gloves are sufficient. Hearing protection and a dust mask are required only at the sample mill."
    - "## Dewar storage\nKeep dewars in a ventilated room fitted with an oxygen monitor. Never seal the neck tightly, as pressure builds up. Do not ride in a lift together with a filled dewar."
  reference: "Face shield, cryogenic gloves and apron"
  right: "Put on an apron and cryo gloves, and protect your face with a shield."
  wrong: "When refilling liquid nitrogen, wear safety glasses, leather gloves and a dust mask."
- language: en
  kind: list
  question: "Which fields are mandatory on a purchase requisition?"
  chunks:
    - "Saved requisitions are routed to the cost centre owner for approval. Once approved, they appear in the buyer's worklist, where several requisitions for the same supplier can be combined into one purchase order."
    - "## Requisition fields\nThe following fields are mandatory:\n- Cost centre\n- Quantity\n- Delivery date\n\nThe preferred supplier, project number and comment are optional. The requester and the creation date are filled in by the system."
  reference: "Cost centre, quantity and delivery date are mandatory."
  right: "You have to enter three things: the quantity, the date of delivery and the cost centre."
  wrong: "The mandatory fields are the preferred supplier, the project number and the contract reference."
- language: de
  kind: list
  question: "Was muss ich am ersten Arbeitstag mitbringen?"
  chunks:
    - "## Ihr erster Tag\nBringen Sie bitte Ihren Personalausweis, Ihre Steuer-Identifikationsnummer und die Mitgliedsbescheinigung der Krankenkasse mit. Zeugnisse und Lebenslauf liegen uns bereits vor. Ein Passfoto wird nicht benötigt, da wir Sie vor Ort fotografieren."
    - "Der Einführungstag beginnt um 8:30 Uhr am Empfang des Hauptgebäudes. Nach der Sicherheitsunterweisung erhalten Sie Ihr Notebook. Am Nachmittag führt Ihre Patin oder Ihr Pate Sie durch die Abteilung."
  reference: "Personalausweis, Steuer-Identifikationsnummer und Mitgliedsbescheinigung der Krankenkasse"
  right: "Sie brauchen Ihre Steuer-ID, den Nachweis über die Mitgliedschaft in Ihrer Krankenkasse und Ihren Personalausweis. Einen guten Start!"
  wrong: "Bringen Sie bitte Ihre Zeugnisse, Ihren Lebenslauf und ein Passfoto mit."
- language: de
  kind: list
  question: "Was muss ich am Stapler täglich prüfen?"
  chunks:
    - "Der Gabelstapler darf nur von Personen mit Fahrausweis und schriftlicher Beauftragung gefahren werden. Festgestellte Mängel sind sofort der Lagerleitung zu melden. Beim Verlassen des Fahrzeugs ist der Schlüssel abzuziehen."
    - "Täglich vor Fahrtbeginn sind Bremsen, Hupe und Gabelzinken zu prüfen. Einmal wöchentlich werden Säurestand der Batterie und Reifendruck kontrolliert. Die Spannung der Hubketten und den Hydraulikfilter prüft der Kundendienst einmal im Jahr."
  reference: "Täglich vor Fahrtbeginn sind Bremsen, Hupe und Gabelzinken zu prüfen."
  right: "Kontrollieren Sie jeden Tag die Gabelzinken, die Hupe und die Bremsen, bevor Sie losfahren."
  wrong: "Täglich vor Fahrtbeginn sind Säurestand der Batterie, Reifendruck und Hydraulikfilter zu prüfen."
