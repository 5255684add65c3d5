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
- language: en
  question: "how long do the baguettes stay in the oven?"
  chunks:
    - |-
      ## Deck oven settings
      | Product | Temperature | Steam | Bake time |
      |---|---|---|---|
      | Baguette | 245 °C | 8 s | 22 min |
      | Country loaf | 230 °C | 12 s | 45 min |
      | Dinner roll | 215 °C | 5 s | 14 min |

      Times apply to a fully loaded, preheated deck.
    - "Move finished bread to wire racks straight after unloading. Loaves must cool for 90 minutes before slicing, because a warm crumb tears on the blades. Baguettes go to the shop floor unwrapped and are withdrawn from sale after six hours."
  reference: "22 minutes"
  right: "They need twenty-two minutes of baking."
  wrong: "The bake time for baguettes is 14 minutes on a fully loaded deck."
- language: en
  question: "Who has to approve a write-off of $3,000?"
  chunks:
    - "An invoice is classed as doubtful once it is 120 days overdue and three reminders have gone unanswered. The collections clerk records every contact attempt in the customer ledger and attaches any returned mail or insolvency notice to the account."
    - "Write-offs of up to $500 are approved by the receivables supervisor. Amounts above $500 and up to $5,000 are approved by the controller alone. Anything larger goes to the chief financial officer. Splitting a balance to stay below a threshold is prohibited."
  reference: "The controller approves it, since the amount is above $500 and no more than $5,000."
  right: "For a sum of that size you need the controller's sign-off."
  wrong: "A write-off of $3,000 is approved by the receivables supervisor."
- language: en
  question: "Can I charge the scissor lift with the battery cover closed?"
  chunks:
    - "The batteries of the scissor lift give off hydrogen while charging. Keep the battery cover open for the whole charge and park in a ventilated bay. The control box cover, by contrast, stays closed so that dust cannot reach the contacts."
    - "Check the electrolyte level every Friday after the charge has finished. Top up with distilled water until the plates are covered by 10 mm. Wear a face shield and rubber gloves, and wipe any spills from the tray before returning the machine to service."
  reference: "No. The battery cover must stay open during charging because the batteries give off hydrogen."
  right: "No, leave it open until charging is done, as hydrogen is released in the process."
  wrong: "Yes, the battery cover stays closed for the whole charge so that dust cannot reach the contacts."
- language: en
  question: "How long do we hold on to valuables guests leave behind?"
  chunks:
    - "Room attendants hand anything found in a vacated room to the floor supervisor before the end of the shift. Each item is bagged and tagged with the room number, the date and the name of the person who found it."
    - |-
      Lost property retention
      Valuables such as jewellery, watches and phones are kept in the hotel safe for twelve months. Clothing and books are kept in the housekeeping store for three months. Opened toiletries and perishable food are thrown away on the same day.
    - "When a guest asks for an item to be returned, have them describe it before you confirm that we hold it. Parcels are sent by tracked courier at the guest's expense, and the tracking number is added to the guest profile."
  reference: "Twelve months, in the hotel safe."
  right: "One year."
  wrong: "Valuables are kept in the housekeeping store for three months."
- language: en
  question: "what do I do right after closing the inlet valve when changing the filter cartridge"
  chunks:
    - |-
      To replace the filter cartridge:
      1. Switch off the booster pump.
      2. Close the inlet valve.
      3. Press the red vent button to release the pressure.
      4. Unscrew the housing with the plastic wrench.
      5. Insert the new cartridge and refit the housing.
      6. Open the inlet valve slowly.
    - "Cartridges should be replaced every six months, or sooner if the difference between the two gauges exceeds 0.8 bar. Store spare cartridges in their sealed wrappers, away from sunlight. Used cartridges cannot be washed and go in the general waste."
  reference: "Press the red vent button to release the pressure."
  right: "Next, depressurise the unit by pushing the red vent button."
  wrong: "Right after closing the inlet valve, switch off the booster pump."
- language: en
  question: "What happens to a webhook event once all the retries have failed?"
  chunks:
    - "A delivery counts as successful when your endpoint returns a 2xx status within ten seconds. Redirects are not followed. Each request carries a signature header, which you should verify against the signing secret before you parse the body of the message."
    - "Failed deliveries are retried up to eight times with increasing delays. After the last retry fails, the event is moved to the undelivered queue, where it remains for 14 days and can be replayed manually. The endpoint stays enabled. Successful deliveries are listed in the activity log for 30 days."
  reference: "It is moved to the undelivered queue, where it stays for 14 days and can be replayed manually."
  right: "It lands in the undelivered queue. You then have two weeks to resend it by hand."
  wrong: "The event is moved to the activity log, where it remains for 30 days and is replayed automatically."
- language: en
  question: "At what wind speed do we have to stop lifting formwork panels?"
  chunks:
    - "The tower crane operator reads the anemometer before every lift. Lifting of formwork panels and other large flat loads must stop when the wind reaches 9 m/s. Compact loads may be lifted until it reaches 15 m/s. At 20 m/s the crane is taken out of service."
    - "Only the appointed signaller may direct the operator, although anyone on site may give the emergency stop signal. If radio contact is lost, the operator halts all movement and holds the load until communication has been restored and tested."
  reference: "When the wind reaches 9 m/s."
  right: "Nine metres per second."
  wrong: "Lifting of formwork panels must stop when the wind reaches 9 km/h."
- language: en
  question: "Which tube do I use for a coagulation panel?"
  chunks:
    - "Label every sample in the presence of the animal's owner or a second nurse. The label must show the patient's name, the case number and the time of collection. The laboratory rejects unlabelled samples and charges the practice for their disposal."
    - |-
      | Test | Tube cap | Additive | Minimum volume |
      |---|---|---|---|
      | Blood count | Lavender | EDTA | 0.5 ml |
      | Coagulation panel | Light blue | Citrate | 1.3 ml |
      | Glucose | Grey | Fluoride | 1.0 ml |

      Invert each tube gently eight times after filling. Never shake a tube or pour blood from one into another.
  reference: "The light blue citrate tube."
  right: "Take the one containing citrate, which has a light blue top."
  wrong: "Use the lavender tube with the EDTA additive for a coagulation panel."
- language: en
  question: "Do part-time staff get the tuition benefit?"
  chunks:
    - |-
      ### Tuition assistance
      Full-time employees may claim up to $4,000 per calendar year for approved courses. Part-time employees are also eligible, with a limit of $1,500 per calendar year. Interns and agency workers are not eligible. Books and parking are not covered for anyone.
    - "Submit the course description to your manager before the first class. Reimbursement is paid through payroll after you provide a receipt and proof of a passing grade. Employees who resign within a year of payment must repay half of the amount."
  reference: "Yes, part-time employees can claim up to $1,500 per calendar year."
  right: "Yes, they qualify. Their allowance is capped at 1,500 dollars annually."
  wrong: "No, part-time employees are not eligible for tuition assistance."
- language: en
  question: "Who fills in the dangerous goods declaration and who checks it?"
  chunks:
    - "For sea freight, the shipper completes and signs the dangerous goods declaration. The forwarding agent then checks it against the safety data sheet, but may not alter any entry. The terminal clerk only confirms that the placards are fixed to the container."
    - "Containers with dangerous goods may enter the terminal no earlier than 48 hours before the vessel is due. They are stacked in the marked area at the north fence, and drivers must remain with their vehicles until unloading has been completed."
  reference: "The shipper completes it, and the forwarding agent checks it against the safety data sheet."
  right: "It is filled out by the shipper and afterwards verified by the forwarder."
  wrong: "The forwarding agent completes the declaration, and the shipper then checks it against the safety data sheet."
- language: en
  question: "dishwasher shows E4, what does it mean?"
  chunks:
    - "At closing time, run the self-cleaning cycle and lift out both strainers. Rinse them under the tap and leave the hood raised overnight so that the chamber can dry. Do not spray the control panel or the motor cover with a hose."
    - |-
      ## Fault codes
      | Code | Meaning | Action |
      |---|---|---|
      | E2 | Tank fills too slowly | Open the water tap fully |
      | E3 | Boiler does not heat | Call service |
      | E4 | Tank does not drain | Clear the drain hose |
      | E5 | Hood opened during cycle | Close the hood and restart |
    - "The rinse aid container lasts about 600 cycles. Replace it when the yellow lamp lights up, and hold the prime key until the clear tube is free of bubbles. Use only products that are intended for commercial machines."
  reference: "E4 means that the tank does not drain. Clear the drain hose."
  right: "The water isn't emptying out of the tank, so you should unblock the drain hose."
  wrong: "E4 means that the tank fills too slowly. The action for it is to open the water tap fully."
- language: en
  question: "When may the pool reopen after a shock treatment?"
  chunks:
    - "After shock dosing, the pool stays closed until free chlorine has fallen below 4 mg/l. Elapsed time alone is never grounds for reopening. During the treatment the level is held above 10 mg/l for eight hours, with the circulation pumps running continuously."
    - "Lifeguards take a water sample at the deep end every two hours during opening times. Draw it from elbow depth, away from the inlets, and enter the readings in the plant log. Report cloudy water to the duty manager at once."
  reference: "Once free chlorine has fallen below 4 mg/l."
  right: "Swimmers can come back as soon as the free chlorine reading is under four milligrams per litre."
  wrong: "The pool may reopen once free chlorine has risen above 4 mg/l."
- language: en
  question: "How much bleed does a hardcover case need?"
  chunks:
    - "Supply artwork as a single PDF with all fonts embedded. Photographs should have a resolution of 300 dpi at their final size. We convert RGB images automatically, which can dull bright blues and greens, so order a proof if colour is critical."
    - "Inside pages need 3 mm of bleed on each edge, and paperback covers need 5 mm. Hardcover cases need 18 mm because the printed sheet is folded around the board. Keep all text at least 8 mm away from the trim line."
  reference: "Hardcover cases need 18 mm of bleed, because the sheet is folded around the board."
  right: "1.8 cm"
  wrong: "A hardcover case needs 8 mm of bleed on each edge."
- language: en
  question: "Where do I leave the keys if I bring the van back after hours?"
  chunks:
    - |-
      Returning a vehicle
      During office hours, hand the keys to the dispatcher. After hours, drop them through the slot in the workshop door; this is the only permitted place. The fuel card stays in the glovebox, and the completed mileage sheet goes in the tray at the gatehouse.
    - "Vans must come back with at least half a tank of fuel and an empty load area. Reverse into the numbered bay that matches the key fob. Photograph any new damage and report it in the fleet app before you leave."
  reference: "Drop them through the slot in the workshop door."
  right: "When the office is shut, post them through the workshop's door slot."
  wrong: "After hours, leave the keys in the tray at the gatehouse."
- language: en
  question: "Does the policy cover a burst pipe if the house has been empty for 90 days?"
  chunks:
    - "Damage caused by a burst pipe is covered while the home is occupied. This cover ceases, without exception, once the home has been unoccupied for more than 45 consecutive days. Cover for fire and lightning continues for up to 180 days of unoccupancy."
    - "Tell us about any loss as soon as you reasonably can. You may arrange emergency repairs to prevent further damage, but keep the receipts and any parts that were removed. Do not start permanent repairs until our assessor has agreed to them."
  reference: "No. Burst pipe cover ceases after the home has been unoccupied for more than 45 consecutive days."
  right: "No, that protection lapses when nobody has lived there for over 45 days in a row."
  wrong: "Yes, cover for a burst pipe continues for up to 180 days of unoccupancy."
- language: en
  question: "In which order do I connect the jump leads?"
  chunks:
    - |-
      ## Jump-starting the tractor
      1. Clamp the red lead to the positive terminal of the flat battery.
      2. Clamp its other end to the positive terminal of the donor battery.
      3. Clamp the black lead to the negative terminal of the donor battery.
      4. Clamp its other end to the earth stud on the tractor frame.
    - "Use only a 12-volt donor battery and leads with a cross-section of at least 35 mm². Never try to start a battery that is frozen or cracked. Operate the starter from the driver's seat only, with the power take-off disengaged."
  reference: "Red lead to the flat battery's positive terminal, then to the donor's positive terminal. Black lead to the donor's negative terminal, then to the earth stud on the tractor frame."
  right: "Begin with the red cable, attaching it to plus on the dead battery and then to plus on the donor. After that, run the black cable from the donor's minus terminal to the earth stud on the tractor's frame."
  wrong: "First clamp the black lead to the earth stud and the negative terminal of the donor battery, then clamp the red lead to the positive terminals."
- language: en
  question: "What's the deadline for submitting the annual stock count?"
  chunks:
    - "Stores carry out the annual stock count on the evening of 31 January. The store manager must submit the results by 5 February. Head office sends back any queries by 12 February, and the stock ledger is closed on 20 February."
    - "Count in pairs, with one person scanning and the other checking the shelf quantity. Goods reserved for customers are included if they have not been paid for. Deliveries that arrive on the day of the count remain sealed in the loading area."
    - "Damaged goods are counted separately and marked with an orange sticker. Do not throw them away until the area manager has inspected them. Display items and testers belong to the supplier and are left out of the count altogether."
  reference: "5 February"
  right: "The results are due no later than February 5th."
  wrong: "The store manager must submit the results by 12 February."
- language: en
  question: "Why shouldn't I use alcohol wipes on the ultrasound probe?"
  chunks:
    - "Unplug the probe before cleaning and remove all gel with a soft, damp cloth. Inspect the cable for cuts after each patient. A probe that has been dropped must be tested by the biomedical department before it is used again."
    - "Do not use alcohol wipes on the probe: alcohol dries out the acoustic lens and causes it to crack. Bleach is also unsuitable, as it corrodes the connector pins. Alcohol does not harm metal parts and may be used on the trolley frame."
  reference: "Alcohol dries out the acoustic lens and causes it to crack."
  right: "Because the acoustic lens would become dry and develop cracks."
  wrong: "Alcohol wipes are unsuitable because alcohol corrodes the connector pins."
- language: en
  question: "Which role do I need to delete a project?"
  chunks:
    - |-
      Each member has exactly one role per workspace.

      | Role | Edit tasks | Invite members | Delete projects |
      |---|---|---|---|
      | Viewer | No | No | No |
      | Contributor | Yes | No | No |
      | Maintainer | Yes | Yes | No |
      | Owner | Yes | Yes | Yes |

      Role changes take effect at the member's next sign-in.
    - "Deleted projects stay in the recycle bin for 21 days, together with their tasks and attachments. If you only want to hide a finished project, archive it instead. Archived projects are read-only and do not count towards the limit of your plan."
  reference: "Only the Owner role can delete projects."
  right: "Owner."
  wrong: "The Maintainer role is enough to delete projects."
- language: en
  question: "how many toddlers can one staff member look after on an outing"
  chunks:
    - |-
      Supervision ratios
      Inside the nursery, one member of staff may supervise up to three babies, five toddlers or eight preschool children. On outings, the limits are two toddlers or four preschool children per member of staff. Students on placement do not count towards any ratio.
    - "The outing leader carries the register, a charged phone and the first aid bag. Count the children before leaving, on arrival and again before the return journey. Written parental consent must be on file for every child who leaves the premises."
  reference: "On outings, one member of staff may supervise up to two toddlers."
  right: "Two at most."
  wrong: "On outings, one member of staff may supervise up to five toddlers."
- language: en
  question: "Can I keep using a harness that has stopped a fall if it looks fine?"
  chunks:
    - "A harness that has arrested a fall must be withdrawn and destroyed, even if it shows no visible damage. A harness that is merely wet or dirty may be used again after it has been washed, air-dried and inspected by the crew leader."
    - "Roofing crews clip on before stepping off the ladder and remain attached until they are back on it. Anchor points are marked in green on the site plan. Gutters, vent pipes and aerial brackets must never be used as anchors."
  reference: "No, it must be withdrawn and destroyed even if there is no visible damage."
  right: "No. Once it has caught a fall it has to be taken out of use and destroyed, however good it looks."
  wrong: "Yes, a harness that has arrested a fall may be used again after it has been inspected by the crew leader."
- language: en
  question: "How do I do a factory reset on the card terminal?"
  chunks:
    - "The terminal sends the day's transactions to the bank automatically at 11 p.m. Leave it on its base overnight with the network cable connected. If the transfer fails, a warning slip is printed and the terminal tries again an hour later."
    - "To restart the terminal, hold the yellow key for five seconds; all settings are kept. To restore factory settings, open the Service menu, select Erase Device and enter the supervisor PIN. There is no other way to reset the terminal, and the action cannot be undone."
    - "Paper rolls are loaded with the loose end coming from underneath. A pink stripe on the receipt shows that the roll is nearly finished. If receipts come out blank, the roll is upside down or is not thermal paper."
  reference: "Open the Service menu, select Erase Device and enter the supervisor PIN."
  right: "Go to Service and choose Erase Device. Then key in the supervisor's PIN."
  wrong: "To restore factory settings, push a paper clip into the pinhole under the terminal for five seconds."
- language: en
  question: "How long do I rinse the fermenter after the caustic wash?"
  chunks:
    - |-
      Fermenter cleaning cycle
      1. Vent all carbon dioxide from the vessel.
      2. Pre-rinse with cold water for 5 minutes.
      3. Circulate caustic solution at 70 °C for 30 minutes.
      4. Rinse with warm water for 15 minutes.
      5. Circulate sanitiser for 10 minutes and let it drain.
    - "Caustic solution absorbs carbon dioxide and can create a vacuum strong enough to collapse a closed tank. Check that the vacuum relief valve moves freely before every cycle. Hang a warning sign on the manway while chemicals are circulating."
  reference: "15 minutes, with warm water."
  right: "Flush it with warm water for a quarter of an hour."
  wrong: "After the caustic wash, rinse with cold water for 5 minutes."
- language: en
  question: "Is the booking deposit refunded if we cancel the venue four months ahead?"
  chunks:
    - "A deposit of 25 percent secures your date. The balance is invoiced six weeks before the event, when we also ask for final guest numbers. Provisional bookings are held for ten days and then released without further notice."
    - "If you cancel more than 90 days before the event, the deposit is refunded in full. If you cancel between 90 and 30 days before, half of the deposit is refunded. For later cancellations, we retain the entire deposit. Notice must be given in writing."
  reference: "Yes. The deposit is refunded in full for cancellations more than 90 days before the event."
  right: "Yes, you get all of it back, because you are giving over 90 days' notice."
  wrong: "No, if you cancel four months before the event, the entire deposit is retained."
- language: de
  question: "Mit welchem Drehmoment ziehe ich die Radschrauben beim Transporter an?"
  chunks:
    - |-
      ## Anzugswerte für Radschrauben
      | Fahrzeug | Gewinde | Drehmoment |
      |---|---|---|
      | Kleinwagen | M12 | 110 Nm |
      | Kombi | M14 | 140 Nm |
      | Transporter | M16 | 190 Nm |

      Die Schrauben werden über Kreuz angezogen. Der Schlagschrauber darf nur zum Lösen verwendet werden. Gewinde weder ölen noch fetten.
    - "Nach jedem Radwechsel wird ein Hinweiszettel am Innenspiegel angebracht, der an die Kontrolle nach 50 Kilometern erinnert. Eingelagerte Räder sind mit Kundennummer und Position zu beschriften. Die gemessene Profiltiefe wird für jedes Rad einzeln im Auftrag vermerkt."
  reference: "Beim Transporter werden die Radschrauben mit 190 Nm angezogen."
  right: "190 Newtonmeter."
  wrong: "Beim Transporter werden die Radschrauben mit 140 Nm über Kreuz angezogen."
- language: de
  question: "Bis wann muss ich meinen Resturlaub nehmen?"
  chunks:
    - "Urlaub wird über das Personalportal beantragt und gilt erst nach Freigabe durch die Teamleitung als genehmigt. Überschneiden sich Wünsche in den Schulferien, haben Beschäftigte mit schulpflichtigen Kindern Vorrang. Heiligabend und Silvester zählen jeweils als halber Arbeitstag."
    - "Resturlaub aus dem Vorjahr ist bis zum 30. April zu nehmen, danach verfällt er. Die Personalabteilung weist bis zum 15. Januar schriftlich auf offene Tage hin. Guthaben auf dem Gleitzeitkonto muss dagegen erst bis zum 30. Juni abgebaut werden."
  reference: "Bis zum 30. April, danach verfällt er."
  right: "Für die übrigen Urlaubstage aus dem letzten Jahr hast du bis Ende April Zeit."
  wrong: "Resturlaub aus dem Vorjahr ist bis zum 30. Juni zu nehmen."
- language: de
  question: "Darf ich angebrochene Augentropfen für einen anderen Bewohner verwenden?"
  chunks:
    - |-
      Umgang mit Arzneimitteln
      Augentropfen sind ausnahmslos personengebunden und dürfen nicht für andere Bewohner verwendet werden. Auf der Flasche werden Name und Anbruchdatum vermerkt. Händedesinfektionsmittel und Pflasterrollen aus dem Stationsvorrat dürfen hingegen für alle Bewohner genutzt werden, sofern die Verpackung sauber ist.
    - "Der Medikamentenschrank bleibt stets verschlossen; den Schlüssel trägt die diensthabende Pflegefachkraft bei sich. Einmal im Monat werden sämtliche Verfallsdaten geprüft. Abgelaufene Packungen kommen in die rote Sammelbox und werden bei der nächsten Lieferung der Apotheke mitgegeben."
  reference: "Nein, Augentropfen sind ausnahmslos personengebunden."
  right: "Nein, die Tropfen sind immer nur für eine einzige Person bestimmt."
  wrong: "Ja, angebrochene Augentropfen dürfen für andere Bewohner verwendet werden, sofern die Verpackung sauber ist."
- language: de
  question: "Was kommt beim Sägeblattwechsel direkt nach dem Ziehen des Netzsteckers?"
  chunks:
    - "An der Formatkreissäge dürfen nur unterwiesene Personen arbeiten. Während des Sägens sind Gehörschutz und eng anliegende Kleidung vorgeschrieben. Bei schmalen Werkstücken ist der Schiebestock zu benutzen. Die Absaugung muss laufen, bevor der Motor eingeschaltet wird."
    - |-
      ### Sägeblatt wechseln
      1. Maschine ausschalten und Netzstecker ziehen.
      2. Schiebeschlitten bis zum Anschlag nach vorn fahren.
      3. Sägewelle mit dem Haltestift blockieren.
      4. Spannmutter lösen und Blatt abnehmen.
      5. Neues Blatt aufsetzen und Spannmutter festziehen.
      6. Haltestift entfernen und Spaltkeil einstellen.
  reference: "Der Schiebeschlitten wird bis zum Anschlag nach vorn gefahren."
  right: "Als Nächstes schiebt man den Schlitten ganz nach vorne."
  wrong: "Direkt nach dem Ziehen des Netzsteckers wird die Spannmutter gelöst und das Blatt abgenommen."
- language: de
  question: "wie lange darf frischer estrich nicht betreten werden"
  chunks:
    - "Der frisch eingebaute Estrich darf 72 Stunden lang nicht betreten werden. Nach zehn Tagen ist eine leichte Belastung mit Leitern und Handwerkzeug zulässig. Paletten und Gerüste dürfen frühestens nach 28 Tagen auf der Fläche abgestellt werden."
    - "Vor dem Verlegen des Bodenbelags misst der Bodenleger die Restfeuchte an mindestens zwei Stellen je Geschoss. Die Messpunkte sind im Plan markiert, damit keine Heizrohre beschädigt werden. Das Protokoll erhält die Bauleitung noch am selben Tag."
  reference: "72 Stunden"
  right: "Drei Tage lang."
  wrong: "Der frische Estrich darf zehn Tage lang nicht betreten werden."
- language: de
  question: "Wer legt neue Lieferanten an und wer gibt sie frei?"
  chunks:
    - "Bestellungen dürfen nur bei Lieferanten ausgelöst werden, die im System als aktiv geführt sind. Ab einem Auftragswert von 2.500 Euro sind drei Vergleichsangebote einzuholen. Mündliche Absprachen müssen innerhalb von zwei Werktagen schriftlich bestätigt werden."
    - "Für Lieferantenstammdaten gilt das Vier-Augen-Prinzip: Der Einkauf legt den neuen Lieferanten an, die Kreditorenbuchhaltung gibt den Datensatz frei. Ein Tausch dieser Aufgaben ist nicht zulässig. Die Revision prüft einmal jährlich eine Stichprobe, besitzt selbst aber nur Leserechte."
    - "Teilt ein Lieferant eine neue Bankverbindung mit, ist diese durch einen Rückruf zu bestätigen. Dafür wird ausschließlich die bereits hinterlegte Rufnummer verwendet, niemals die Nummer aus dem Anschreiben. Bis zur Bestätigung bleiben alle Zahlungen gesperrt."
  reference: "Der Einkauf legt neue Lieferanten an, die Kreditorenbuchhaltung gibt sie frei."
  right: "Erfasst werden sie vom Einkauf. Für die Freigabe ist die Kreditorenbuchhaltung zuständig."
  wrong: "Die Kreditorenbuchhaltung legt den neuen Lieferanten an, der Einkauf gibt den Datensatz frei."
- language: de
  question: "Wie warm darf Hackfleisch bei der Anlieferung höchstens sein?"
  chunks:
    - |-
      Bei jeder Anlieferung wird die Temperatur gemessen und in die Wareneingangsliste eingetragen.

      | Ware | Höchsttemperatur | Lagerort |
      |---|---|---|
      | Hackfleisch | 2 °C | Kühlraum 1 |
      | Geflügel | 4 °C | Kühlraum 2 |
      | Molkereiprodukte | 8 °C | Kühlraum 3 |
      | Tiefkühlware | −18 °C | Tiefkühlzelle |

      Zu warme Ware wird zurückgewiesen.
    - "Das Einstichthermometer ist vor und nach jeder Messung zu desinfizieren. Transportkartons dürfen nicht in die Küche gelangen; die Ware wird bereits in der Schleuse in eigene Behälter umgepackt. Neue Lieferungen werden stets hinter dem vorhandenen Bestand eingeräumt."
  reference: "Höchstens 2 °C."
  right: "Beim Eintreffen darf das Hack nicht mehr als zwei Grad Celsius haben."
  wrong: "Für Hackfleisch gilt bei der Anlieferung eine Höchsttemperatur von 4 °C."
- language: de
  question: "Was bedeutet es, wenn die LED an der Wallbox blau blinkt?"
  chunks:
    - |-
      ## Statusanzeige
      Leuchtet die LED dauerhaft grün, ist die Wallbox betriebsbereit. Blinkt sie blau, wartet die Wallbox auf die Freigabe per Ladekarte. Dauerhaftes Blau zeigt an, dass das Fahrzeug geladen wird. Rotes Blinken weist auf einen Fehlerstrom hin; der Ladevorgang wird dann abgebrochen.
    - "Wickeln Sie das Ladekabel vor dem Gebrauch vollständig ab und verlegen Sie es so, dass es nicht überfahren wird. Verlängerungen und Adapter sind nicht zugelassen. Setzen Sie nach dem Laden die Schutzkappe auf den Stecker, damit keine Feuchtigkeit eindringt."
  reference: "Die Wallbox wartet auf die Freigabe per Ladekarte."
  right: "Das Gerät wartet darauf, dass Sie es mit der Ladekarte freischalten."
  wrong: "Blinkt die LED blau, zeigt das an, dass das Fahrzeug geladen wird."
- language: de
  question: "Kann ich als Azubi auch im Homeoffice arbeiten?"
  chunks:
    - "Für mobiles Arbeiten stellt das Unternehmen Notebook und Headset bereit. Private Drucker dürfen nicht angeschlossen werden. Vertrauliche Telefonate sind so zu führen, dass Dritte nicht mithören können; Papierakten verbleiben grundsätzlich in den Räumen der Geschäftsstelle."
    - "Festangestellte dürfen an bis zu drei Tagen pro Woche im Homeoffice arbeiten. Auszubildenden steht ab dem zweiten Ausbildungsjahr ein Tag pro Woche zu. Praktikanten sind vom Homeoffice ausgeschlossen und arbeiten durchgehend im Betrieb. Die Tage werden im Teamkalender eingetragen."
  reference: "Ja, ab dem zweiten Ausbildungsjahr an einem Tag pro Woche."
  right: "Ja, sobald du im 2. Lehrjahr bist. Dann darfst du wöchentlich einen Tag von zu Hause aus arbeiten."
  wrong: "Nein, Auszubildende sind vom Homeoffice ausgeschlossen und arbeiten durchgehend im Betrieb."
- language: de
  question: "Wie viel Grundreiniger kommt auf 8 Liter Wasser?"
  chunks:
    - "Auf einen Eimer mit 8 Litern kaltem Wasser kommen 40 ml Unterhaltsreiniger oder 500 ml Grundreiniger. Vom Glasreiniger genügen 20 ml. Zuerst wird das Wasser eingefüllt, danach das Konzentrat. Verschiedene Mittel dürfen auf keinen Fall miteinander gemischt werden."
    - "Vor dem Wischen sind an beiden Enden des Flurs Warnschilder aufzustellen. Der Wischbezug wird nach jedem Raum gewechselt und im Wäschenetz gesammelt. Nach Schichtende werden die Eimer ausgespült und mit der Öffnung nach unten zum Trocknen abgestellt."
  reference: "Auf 8 Liter Wasser kommen 500 ml Grundreiniger."
  right: "Ein halber Liter."
  wrong: "Auf 8 Liter Wasser kommen 40 ml Grundreiniger."
- language: de
  question: "Was mache ich als Erstes, wenn mein Diensthandy weg ist?"
  chunks:
    - "Diensthandys werden mit einer sechsstelligen PIN geschützt und sperren sich nach zwei Minuten ohne Eingabe. Apps dürfen nur aus dem Firmenkatalog installiert werden. Sicherheitsupdates sind spätestens eine Woche nach ihrem Erscheinen einzuspielen, sonst wird der Mailzugang unterbrochen."
    - |-
      Bei Verlust des Diensthandys ist diese Reihenfolge einzuhalten:
      1. Gerät über die IT-Hotline sperren lassen.
      2. Kennwort des Benutzerkontos ändern.
      3. Führungskraft und Datenschutzbeauftragte informieren.
      4. Bei Diebstahl Anzeige bei der Polizei erstatten.
      5. Ersatzgerät im Serviceportal bestellen und dabei die Vorgangsnummer angeben.
  reference: "Das Gerät über die IT-Hotline sperren lassen."
  right: "Wende dich zuerst an die IT-Hotline, damit sie das Telefon sperrt."
  wrong: "Als Erstes informierst du die Führungskraft und die Datenschutzbeauftragte."
- language: de
  question: "Warum soll man die Jungpflanzen nicht abends gießen?"
  chunks:
    - |-
      Bewässerung im Gewächshaus
      Jungpflanzen werden morgens gegossen. Abendliches Gießen ist zu vermeiden, weil die Blätter über Nacht nass bleiben und sich Grauschimmel ausbreitet. Mittags wird ebenfalls nicht gegossen, da dann ein großer Teil des Wassers ungenutzt verdunstet. Nachts ist die Verdunstung dagegen gering.
    - "Gelbtafeln hängen etwa eine Handbreit über dem Bestand und werden jeden Montag ausgezählt. Befallene Töpfe sind sofort aus dem Haus zu bringen und dürfen nicht auf den Kompost. Über den Einsatz von Nützlingen entscheidet die Gärtnermeisterin."
  reference: "Weil die Blätter über Nacht nass bleiben und sich Grauschimmel ausbreitet."
  right: "Das Laub trocknet dann bis zum Morgen nicht ab. Dadurch greift Grauschimmel um sich."
  wrong: "Abendliches Gießen ist zu vermeiden, weil über Nacht ein großer Teil des Wassers ungenutzt verdunstet."
- language: de
  question: "Wie schnell reagiert der Support bei Priorität 2?"
  chunks:
    - "Störungen können telefonisch oder über das Kundenportal gemeldet werden. Nennen Sie dabei die Vertragsnummer, den betroffenen Standort und eine erreichbare Kontaktperson. Die Priorität legt der Leitstand anhand der geschilderten Auswirkungen fest und teilt sie Ihnen per E-Mail mit."
    - |-
      ## Servicezeiten
      | Priorität | Beispiel | Reaktionszeit | Lösungszeit |
      |---|---|---|---|
      | 1 | Totalausfall der Telefonanlage | 30 Minuten | 4 Stunden |
      | 2 | Ausfall einer Abteilung | 2 Stunden | 8 Stunden |
      | 3 | Einzelner Apparat gestört | 6 Stunden | 3 Werktage |

      Alle Fristen beginnen mit dem Eingang der Meldung.
    - "Geplante Wartungsarbeiten finden am ersten Sonntag im Monat statt und werden zehn Tage vorher angekündigt. Sie gelten nicht als Störung. Einen Bericht über die erreichte Verfügbarkeit stellen wir nach jedem Quartal im Kundenportal zum Abruf bereit."
  reference: "Die Reaktionszeit beträgt bei Priorität 2 zwei Stunden ab Eingang der Meldung."
  right: "Binnen zwei Stunden."
  wrong: "Bei Priorität 2 beträgt die Reaktionszeit 8 Stunden ab Eingang der Meldung."
- language: de
  question: "Wie fahre ich mit dem beladenen Stapler eine Rampe runter?"
  chunks:
    - "Auf Rampen muss die Last immer bergseitig geführt werden. Mit beladenem Stapler wird deshalb vorwärts hinauf und rückwärts hinunter gefahren. Ohne Last zeigen die Gabeln talwärts. Das Wenden auf der Rampe ist in jedem Fall verboten."
    - "In den Hallen gilt Schrittgeschwindigkeit. Vor Toren und unübersichtlichen Kreuzungen ist ein Hupsignal zu geben. Wer den Stapler verlässt, senkt die Gabeln auf den Boden ab, zieht die Feststellbremse an und nimmt den Schlüssel mit."
  reference: "Rückwärts, sodass die Last bergseitig geführt wird."
  right: "Abwärts geht es im Rückwärtsgang, wobei die Ladung zum oberen Ende der Rampe zeigt."
  wrong: "Mit beladenem Stapler wird vorwärts hinunter gefahren, sodass die Last talwärts zeigt."
- language: de
  question: "Muss ich als Mieter den tropfenden Heizkörper selbst reparieren lassen?"
  chunks:
    - "Schäden melden Sie bitte über das Mieterportal oder während der Sprechzeiten im Hausmeisterbüro. Bei einem Rohrbruch oder Gasgeruch erreichen Sie unseren Notdienst rund um die Uhr. Die Rufnummer finden Sie im Schaukasten neben den Briefkästen."
    - "Reparaturen an Heizkörpern, Steigleitungen und Fenstern beauftragt und bezahlt ausschließlich die Genossenschaft; Mieter müssen den Schaden lediglich melden. Den Austausch von Leuchtmitteln, Duschschläuchen und selbst eingebauten Armaturen veranlassen Mieter dagegen selbst und auf eigene Kosten."
  reference: "Nein. Reparaturen an Heizkörpern beauftragt und bezahlt die Genossenschaft, Mieter müssen den Schaden nur melden."
  right: "Nein, eine Schadensmeldung genügt. Um den Auftrag und die Kosten kümmert sich die Genossenschaft."
  wrong: "Ja, Reparaturen an Heizkörpern veranlassen Mieter selbst und auf eigene Kosten."
- language: de
  question: "Wann schaltet sich der Kompressor von selbst ein?"
  chunks:
    - |-
      Automatikbetrieb
      Der Kompressor schaltet sich ein, sobald der Kesseldruck unter 6 bar fällt, und schaltet bei 9 bar wieder ab. Das Sicherheitsventil öffnet bei 11 bar. Die Schaltpunkte sind werkseitig eingestellt und dürfen nur vom Kundendienst verändert werden.
    - "Lassen Sie das Kondensat täglich am Hahn unter dem Kessel ab und sammeln Sie es in einem geeigneten Behälter. Da es Öl enthält, darf es nicht in den Abfluss gelangen. Der Ansaugfilter wird alle 500 Betriebsstunden erneuert."
  reference: "Sobald der Kesseldruck unter 6 bar fällt."
  right: "Er springt an, wenn im Kessel weniger als sechs Bar Druck herrschen."
  wrong: "Der Kompressor schaltet sich ein, sobald der Kesseldruck über 9 bar steigt."
- language: de
  question: "In welchen Behälter kommen ölige Putzlappen?"
  chunks:
    - "Abfälle werden dort getrennt, wo sie anfallen. Volle Behälter meldet die Schichtleitung dem Hofdienst, der sie dienstags und freitags austauscht. Flüssigkeiten unbekannter Herkunft dürfen nicht umgefüllt werden und bleiben bis zur Klärung in der Auffangwanne stehen."
    - |-
      | Abfall | Behälter | Standort |
      |---|---|---|
      | Metallspäne | grauer Kippcontainer | Halle 1 |
      | Ölige Putzlappen | rote Stahltonne | Halle 2 |
      | Leere Spraydosen | gelbes Fass | Gefahrstofflager |
      | Kartonagen | blaue Presse | Hof |

      Alle Deckel sind nach dem Einwerfen sofort wieder zu schließen. Fehlwürfe werden der verursachenden Abteilung berechnet.
  reference: "Ölige Putzlappen gehören in die rote Stahltonne in Halle 2."
  right: "In die rote Tonne aus Stahl."
  wrong: "Ölige Putzlappen kommen in das gelbe Fass im Gefahrstofflager."
- language: de
  question: "Wie bekomme ich einen neuen Aktivierungscode fürs Onlinebanking?"
  chunks:
    - "Einen neuen Aktivierungscode fordern Sie telefonisch beim Kundenservice an. Aus Sicherheitsgründen wird er ausschließlich per Brief an Ihre Meldeadresse verschickt. Der Code ist 30 Tage gültig. Eine vergessene App-PIN können Sie dagegen direkt in den Einstellungen zurücksetzen."
    - "Sie können bis zu drei Geräte gleichzeitig für die Freigabe von Aufträgen registrieren. Entfernen Sie ein altes Smartphone aus der Geräteliste, bevor Sie es verkaufen oder weitergeben. Die Bank fragt Sie niemals am Telefon nach Ihrer PIN."
  reference: "Man fordert ihn telefonisch beim Kundenservice an. Er wird per Brief an die Meldeadresse geschickt."
  right: "Rufen Sie den Kundenservice an; der Code kommt dann mit der Post."
  wrong: "Den neuen Aktivierungscode fordern Sie am Geldautomaten an. Er wird per SMS an Ihr Smartphone verschickt."
- language: de
  question: "Wie lange muss die Farbe bei grauem Haar einwirken?"
  chunks:
    - |-
      ### Coloration auftragen
      1. Haaransatz an Stirn und Nacken mit Schutzcreme abdecken.
      2. Farbcreme und Entwickler zu gleichen Teilen anrühren.
      3. Masse auf das trockene Haar auftragen.
      4. Einwirken lassen: bei Naturhaar ohne Grauanteil 30 Minuten, bei grauem Haar 45 Minuten, bei blondiertem Haar 15 Minuten.
      5. Lauwarm ausspülen.
    - "Vor jeder Farbbehandlung wird nach Allergien und früheren Hautreaktionen gefragt. Nuance und Entwicklerstärke sind anschließend in der Kundenkartei festzuhalten. Beim Anrühren, Auftragen und Ausspülen tragen alle Beschäftigten Einmalhandschuhe aus Nitril. Angerührte Reste werden nicht aufbewahrt."
  reference: "45 Minuten"
  right: "Bei ergrautem Haar bleibt die Farbe eine Dreiviertelstunde drauf."
  wrong: "Bei grauem Haar muss die Farbe 30 Minuten einwirken."
- language: de
  question: "Darf ich mit dem Linienbus weiterfahren, wenn der Fahrscheindrucker ausfällt?"
  chunks:
    - "Vor der Ausfahrt vom Betriebshof prüft das Fahrpersonal Beleuchtung, Spiegel, Türen und Rollstuhlrampe. Festgestellte Mängel werden in die Wagenkarte eingetragen. Fundsachen aus dem vorherigen Dienst sind beim Pförtner abzugeben und dürfen nicht im Fahrzeug verbleiben."
    - "Fällt der Fahrscheindrucker oder die Haltestellenansage aus, wird die Fahrt fortgesetzt und die Leitstelle an der Endhaltestelle verständigt. Bei einem Ausfall der Türsicherung oder einer Bremswarnung ist der Bus dagegen sofort abzustellen, und die Fahrgäste müssen aussteigen."
    - "Verspätungen von mehr als zehn Minuten meldet das Fahrpersonal über Funk. Ob ein Anschluss abgewartet wird, entscheidet die Leitstelle. Eine Haltestelle darf niemals vor der im Fahrplan angegebenen Zeit verlassen werden, auch wenn dort niemand wartet."
  reference: "Ja. Die Fahrt wird fortgesetzt und die Leitstelle an der Endhaltestelle verständigt."
  right: "Ja, du fährst weiter und gibst der Leitstelle an der Endstation Bescheid."
  wrong: "Nein, bei einem Ausfall des Fahrscheindruckers ist der Bus sofort abzustellen, und die Fahrgäste müssen aussteigen."
- language: de
  question: "Wie oft muss die Analysenwaage extern kalibriert werden?"
  chunks:
    - |-
      Prüfmittelüberwachung
      Die Analysenwaage wird arbeitstäglich mit dem internen Gewicht justiert und alle sechs Monate von einem externen Dienst kalibriert. Pipetten gehen alle drei Monate zur externen Kalibrierung, Thermometer alle zwei Jahre. Der nächste Termin steht auf der Prüfplakette des jeweiligen Geräts.
    - "Proben müssen vor dem Wiegen Raumtemperatur angenommen haben. Die Türen des Windschutzes bleiben während der Messung geschlossen. Verschüttete Substanzen werden mit einem Pinsel entfernt; Druckluft darf nicht verwendet werden, weil sie Staub in die Wägezelle treibt."
  reference: "Alle sechs Monate."
  right: "Die Kalibrierung durch einen externen Dienst steht halbjährlich an."
  wrong: "Die Analysenwaage wird alle sechs Wochen von einem externen Dienst kalibriert."
- language: de
  question: "Was passiert mit einer Buchung, wenn ich sie nach dem Monatsabschluss storniere?"
  chunks:
    - "Solange der Monat offen ist, wird eine stornierte Buchung einfach aus dem Journal gelöscht. Nach dem Monatsabschluss bleibt die ursprüngliche Buchung unverändert erhalten, und das Programm erzeugt eine Gegenbuchung im laufenden Monat. Beide Belege verweisen dann aufeinander."
    - "Den Monatsabschluss starten Sie im Menü unter Buchhaltung und Perioden. Zuvor müssen alle Bankumsätze zugeordnet sein. Das Programm legt automatisch eine Sicherung an und stellt die Summen- und Saldenliste als PDF im Archiv zur Verfügung."
  reference: "Die ursprüngliche Buchung bleibt erhalten, und im laufenden Monat wird eine Gegenbuchung erzeugt."
  right: "Am Original ändert sich nichts. Die Software legt stattdessen im aktuellen Monat eine Gegenbuchung an."
  wrong: "Nach dem Monatsabschluss wird die stornierte Buchung aus dem Journal gelöscht, ohne dass das Programm eine Gegenbuchung erzeugt."
- language: de
  question: "Wie viel darf ein Hotel in München pro Nacht kosten?"
  chunks:
    - "Dienstreisen sind vor der Buchung genehmigen zu lassen. Innerhalb Deutschlands ist die Bahn in der zweiten Klasse das übliche Verkehrsmittel. Die Abrechnung wird mit allen Belegen spätestens vier Wochen nach der Rückkehr im Reiseportal eingereicht."
    - |-
      ## Obergrenzen für Übernachtungen
      | Reiseziel | Höchstbetrag pro Nacht |
      |---|---|
      | München, Frankfurt, Hamburg | 150 € |
      | Übriges Deutschland | 110 € |
      | Österreich | 130 € |
      | Schweiz | 210 € |

      Die Beträge verstehen sich ohne Frühstück. Kosten für Minibar und Wellnessangebote werden nicht erstattet.
  reference: "Höchstens 150 € pro Nacht, ohne Frühstück."
  right: "In München liegt das Limit bei 150 Euro je Übernachtung, das Frühstück nicht mitgerechnet."
  wrong: "Für München gilt ein Höchstbetrag von 110 € pro Nacht einschließlich Frühstück."
- language: de
  question: "Wer darf die Klimakiste mit einer Leihgabe öffnen?"
  chunks:
    - "Leihgaben bleiben nach der Ankunft im Museum 24 Stunden in der geschlossenen Klimakiste. Öffnen darf die Kiste nur die Restauratorin. Der Kurier des Leihgebers sieht dabei zu und unterschreibt das Zustandsprotokoll. Die Haustechnik bringt anschließend das Leergut ins Depot."
    - "In den Ausstellungsräumen wird die relative Luftfeuchte bei 50 Prozent gehalten. Arbeiten auf Papier dürfen mit höchstens 50 Lux beleuchtet werden. Das Aufsichtspersonal kontrolliert die Messgeräte beim morgendlichen Rundgang und meldet Abweichungen unverzüglich der Sammlungsleitung."
  reference: "Nur die Restauratorin darf die Kiste öffnen."
  right: "Allein die Restauratorin."
  wrong: "Öffnen darf die Klimakiste nur der Kurier des Leihgebers."
