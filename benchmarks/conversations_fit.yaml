# Model-written and model-labelled. The rephraser's prompt and numbers were chosen on these conversations.
# A follow-up is resolved if its query has one of `needs` and none of `avoids`. The others stand alone.
- lang: en
  history: ["How do I set up the VPN on my laptop?", "Install Tunnelo from the software portal and sign in [1].", "Does it work from abroad?", "Yes, in all EU countries [2]."]
  last: "How many vacation days do part-time employees get?"
- lang: en
  history: ["When does the canteen open?", "It opens at 11:30 on working days [1].", "How do I charge the Liftano forklift?", "Switch it off and plug the battery into the wall charger [2]."]
  last: "How long does that take?"
  needs: [forklift, liftano]
  avoids: [canteen]
- lang: de
  history: ["Wie wechsle ich den Toner am Drucker?", "Öffnen Sie die Frontklappe und ziehen Sie die Kartusche heraus [1].", "Wohin mit der alten?", "In die Sammelbox in der Poststelle [2]."]
  last: "Gibt es vegane Gerichte in der Kantine?"
- lang: de
  history: ["Wie beantrage ich Urlaub?", "Den Antrag stellen Sie im Personalportal [1].", "Welches Öl braucht der Kompressor Aerox 40?", "Er braucht synthetisches Öl der Klasse VG 46 [2]."]
  last: "Wie oft muss ich es wechseln?"
  needs: [kompressor, aerox]
  avoids: [urlaub, personalportal]
- lang: en
  history: ["What is the top speed of the Spinora centrifuge?", "It reaches 14,000 rpm with the standard rotor [1].", "And with the plate rotor?", "The limit is then 4,000 rpm [1]."]
  last: "reset windows password locked account"
- lang: en
  history: ["How do I change my password?", "Press Ctrl+Alt+Del and choose the change option [1].", "Where can employees park?", "Employees park on levels 2 and 3 of the north garage [2]."]
  last: "And visitors?"
  needs: [park, garage]
  avoids: [password]
- lang: de
  history: ["Wer darf den Gabelstapler fahren?", "Nur Beschäftigte mit Fahrausweis und schriftlicher Beauftragung [1].", "Wie schnell darf man damit fahren?", "In der Halle höchstens 6 km/h [2]."]
  last: "reisekosten abrechnung frist"
- lang: de
  history: ["Wie richte ich das VPN ein?", "Starten Sie Tunnelo und wählen Sie das Firmenprofil [1].", "Wie bekomme ich eine Firmenkreditkarte?", "Sie beantragen sie mit Formular F12 bei der Buchhaltung [2]."]
  last: "Darf ich damit auch privat bezahlen?"
  needs: [kreditkarte]
  avoids: [vpn, tunnelo]
- lang: en
  history: ["Who approves supplier invoices?", "The cost centre owner approves them in Fakturo [1].", "Where are the fire extinguishers?", "There is one beside every stairwell door [2]."]
  last: "Is it possible to book a meeting room for a whole week?"
- lang: en
  history: ["How do I clear a paper jam in the printer?", "Open the rear flap and pull the sheet out slowly [1].", "What is the hotel limit for business trips?", "The limit is 120 euros per night [2].", "Does that include breakfast?", "No, breakfast is claimed separately [2]."]
  last: "What about in London?"
  needs: [hotel]
  avoids: [printer, paper]
- lang: de
  history: ["Wie kalibriere ich die Pipette Dosina?", "Wiegen Sie zehn Abgaben destilliertes Wasser und vergleichen Sie den Mittelwert [1].", "Wo kann ich parken?", "Im Parkhaus Nord auf den Ebenen 2 und 3 [2]."]
  last: "Und ab welchem Krankheitstag brauche ich ein ärztliches Attest?"
- lang: de
  history: ["Wo hängen die Feuerlöscher?", "Neben jeder Tür zum Treppenhaus [1].", "Wann hat die Kantine geöffnet?", "Montags bis donnerstags von 11:30 bis 14 Uhr [2]."]
  last: "Und freitags?"
  needs: [kantine]
  avoids: [feuerlösch, treppenhaus]
- lang: en
  history: ["How do I drain the Aerox 40 compressor?", "Open the valve under the tank until no more water comes out [1]."]
  last: "How often should the air filter of the Aerox 40 compressor be replaced?"
- lang: en
  history: ["I lost my badge, what should I do?", "Report it to reception so it can be blocked [1]."]
  last: "Do I have to pay for a new one?"
  needs: [badge]
  avoids: []
- lang: de
  history: ["Wie viele Urlaubstage habe ich?", "In Vollzeit sind es 30 Tage pro Jahr [1].", "Kann ich sie übertragen?", "Ja, auf Antrag ins Folgejahr [2]."]
  last: "Bis wann muss Resturlaub aus dem Vorjahr genommen werden?"
- lang: de
  history: ["Die Zentrifuge Spinora meldet E07, was heißt das?", "E07 steht für eine Unwucht im Rotor [1]."]
  last: "Was kann ich dagegen tun?"
  needs: [e07, unwucht]
  avoids: []
- lang: en
  history: ["How do I report sick?", "Call your manager before 9 am [1].", "Can I email instead?", "Only if you cannot reach anyone by phone [1].", "When do I need a doctor's note?", "From the fourth calendar day [2]."]
  last: "Show me the steps for loading film into the Wrappo pallet wrapper."
- lang: en
  history: ["How do I request vacation?", "Submit the dates in the staff portal [1].", "My Dosina pipette is leaking, what now?", "Send it to the instrument workshop for a new seal [2]."]
  last: "How long does the repair take?"
  needs: [pipette, dosina]
  avoids: [vacation]
- lang: de
  history: ["Wie buche ich einen Besprechungsraum?", "Fügen Sie den Raum im Kalender zum Termin hinzu [1].", "Geht das auch als Serie?", "Ja, für bis zu sechs Monate [1]."]
  last: "Erklären Sie mir, wie man das Kühlmittel der Fräse Millux 5 anmischt."
- lang: de
  history: ["Wie lang muss mein Passwort sein?", "Mindestens 14 Zeichen [1].", "Wie starte ich den Palettenwickler Wrappo?", "Wählen Sie ein Programm und drücken Sie die grüne Taste [2].", "Wie stoppe ich ihn?", "Mit der roten Taste am Bedienfeld [2]."]
  last: "Wie viel Gewicht verträgt er?"
  needs: [wickler, wrappo]
  avoids: [passwort]
- lang: en
  history: ["Which coolant does the Millux 5 mill use?", "It uses a six percent water-based emulsion [1].", "How do I check it?", "Use the refractometer once a day [2]."]
  last: "Another thing: what is the monthly limit on the company credit card?"
- lang: en
  history: ["How do I get a parking permit?", "Reception issues permits on request [1].", "How do I book a meeting room?", "Add the room to your calendar invitation [2]."]
  last: "and how do i cancel it"
  needs: [room]
  avoids: [parking, permit]
- lang: de
  history: ["Wer gibt Lieferantenrechnungen frei?", "Die Kostenstellenleitung gibt sie in Fakturo frei [1].", "Auch über 10.000 Euro?", "Dann ist eine zweite Freigabe nötig [2]."]
  last: "Ich habe meinen Werksausweis verloren, wo bekomme ich einen neuen?"
- lang: de
  history: ["Wie melde ich mich krank?", "Rufen Sie vor 9 Uhr Ihre Führungskraft an [1].", "Der Beamer Lumeo zeigt nur Streifen, was tun?", "Er muss vom Medienservice repariert werden [2]."]
  last: "Bekomme ich so lange ein Ersatzgerät?"
  needs: [beamer, lumeo]
  avoids: [krank]
- lang: en
  history: ["How do I connect to the Lumeo projector?", "Use the HDMI cable on the table [1].", "Can I do it wirelessly?", "Yes, with the Lumeo Cast app [2]."]
  last: "who checks the fire extinguishers"
- lang: en
  history: ["How do I submit travel expenses?", "Upload the receipts in Spesio [1].", "How do I clean the Spinora centrifuge?", "Wipe the chamber with a mild detergent [2]."]
  last: "Can I use ethanol instead?"
  needs: [centrifuge, spinora]
  avoids: [travel, expense, spesio]
- lang: de
  history: ["Wie verbinde ich mich mit dem VPN?", "Öffnen Sie Tunnelo und klicken Sie auf Verbinden [1]."]
  last: "Warum trennt der VPN-Client Tunnelo nach acht Stunden die Verbindung?"
- lang: de
  history: ["Wie hoch ist die Verpflegungspauschale auf Dienstreisen?", "Im Inland beträgt sie 28 Euro pro vollem Tag [1].", "Und am Anreisetag?", "Dann sind es 14 Euro [1]."]
  last: "und in österreich?"
  needs: [verpflegung, pauschale]
  avoids: []
- lang: en
  history: ["Who may drive a forklift?", "Only staff with a valid operator licence [1].", "How long is it valid?", "It is valid for three years [1]."]
  last: "Does a forklift operator licence from a previous employer count?"
- lang: en
  history: ["What pressure does the compressor deliver?", "It delivers up to 10 bar [1].", "Who approves invoices under 5,000 euros?", "The team lead approves those [2]."]
  last: "And above that?"
  needs: [invoice]
  avoids: [compressor, pressure]
- lang: de
  history: ["Was kostet das Mittagessen?", "Ein Hauptgericht kostet 4,80 Euro [1].", "Wie scanne ich am Drucker?", "Legen Sie das Blatt ein und wählen Sie Scannen [2].", "Auch beidseitig?", "Ja, über den oberen Einzug [2]."]
  last: "Ist es erlaubt, mit dem Gabelstapler Personen anzuheben?"
- lang: de
  history: ["Wo bekomme ich einen Parkausweis?", "Am Empfang gegen Vorlage des Fahrzeugscheins [1].", "Wie beantrage ich Homeoffice?", "Sie schließen eine Zusatzvereinbarung mit der Personalabteilung [2]."]
  last: "Welche Voraussetzungen gelten dafür?"
  needs: [homeoffice]
  avoids: [parkausweis, fahrzeug]
- lang: en
  history: ["How many days can I work from home?", "Up to three days a week [1].", "Who has to agree?", "Your line manager has to agree [1]."]
  last: "And how do I replace the toner in the Printa 300?"
- lang: en
  history: ["Is the VPN mandatory?", "Yes, on every external network [1].", "What does the pallet wrapper do when the film tears?", "It stops and shows warning W3 [2].", "How do I get a company credit card?", "Send form F12 to accounting [3].", "What is its limit?", "The limit is 3,000 euros a month [3]."]
  last: "Can it be raised?"
  needs: [credit card]
  avoids: [vpn, pallet, wrapper]
- lang: de
  history: ["Wie viele Tage Homeoffice sind erlaubt?", "Bis zu drei Tage pro Woche [1].", "Auch in der Probezeit?", "Dann nur ein Tag pro Woche [2]."]
  last: "Andere Frage: Wie entriegle ich den Deckel der Zentrifuge bei Stromausfall?"
- lang: de
  history: ["Wie storniere ich einen Besprechungsraum?", "Löschen Sie den Termin im Kalender [1].", "Wie oft wird die Spindel der Millux 5 geschmiert?", "Alle 500 Betriebsstunden [2]."]
  last: "Womit denn?"
  needs: [spindel, millux]
  avoids: [besprechung, kalender]
- lang: en
  history: ["What is the mileage rate for business trips?", "It is 30 cents per kilometre [1].", "Where do I claim it?", "In Spesio under Mileage [2]."]
  last: "My badge stopped opening the main entrance this morning, who can reactivate it?"
- lang: en
  history: ["What does alarm 21 on the Millux 5 mean?", "The coolant level is too low [1].", "How do I fix it?", "Top up the tank and press Reset [1]."]
  last: "What if it comes back?"
  needs: [alarm 21, millux]
  avoids: []
- lang: de
  history: ["Welchen Druck liefert der Kompressor Aerox 40?", "Er liefert bis zu 10 bar [1].", "Wie laut ist er?", "Etwa 68 Dezibel [2]."]
  last: "aerox 40 kompressor kondensat ablassen"
- lang: de
  history: ["Wie lade ich den Stapler?", "Schließen Sie die Batterie an das Wandladegerät an [1].", "Wie reiche ich eine Lieferantenrechnung ein?", "Laden Sie das PDF in Fakturo hoch [2].", "Wer prüft sie dann?", "Zunächst die Kreditorenbuchhaltung [2]."]
  last: "Und wann wird sie bezahlt?"
  needs: [rechnung]
  avoids: [stapler, batterie]
- lang: en
  history: ["What are the password rules?", "Use at least 14 characters including a digit [1]."]
  last: "How often do I have to change my Windows password?"
- lang: en
  history: ["When is a doctor's note required?", "From the fourth day of sickness [1].", "How do I switch on the Lumeo projector?", "Hold the power button for two seconds [2].", "Its light is blinking red, why?", "The lamp has reached the end of its life [3]."]
  last: "Where do I order a replacement?"
  needs: [lamp, projector]
  avoids: [doctor, sick]
- lang: de
  history: ["Wie hoch ist das Limit der Firmenkreditkarte?", "Es liegt bei 3.000 Euro im Monat [1].", "Wie lasse ich sie sperren?", "Über die Hotline auf der Rückseite [2]."]
  last: "Wie setze ich das Windows-Passwort zurück?"
- lang: de
  history: ["Wie lange gilt der Werksausweis?", "Er gilt fünf Jahre [1].", "Wie oft müssen Pipetten kalibriert werden?", "Alle zwölf Monate [2]."]
  last: "Wer ist dafür zuständig?"
  needs: [pipette]
  avoids: [ausweis]
- lang: en
  history: ["Which tips fit the Dosina pipette?", "Any universal 200 microlitre tip fits [1].", "How do I store it?", "Upright in its stand [2].", "Where do I park a motorbike?", "On level 1 of the garage [3]."]
  last: "What is on the canteen menu this week?"
- lang: en
  history: ["How do I pay in the canteen?", "With any debit card [1].", "How many vacation days can I carry over?", "Up to five days, until the end of March [2]."]
  last: "Does the same apply to apprentices?"
  needs: [vacation, carry]
  avoids: [canteen, debit]
- lang: de
  history: ["Welche Folie passt in den Palettenwickler?", "Stretchfolie mit 500 mm Breite [1].", "Wo liegt die?", "In Regal 14 [2]."]
  last: "Wie oft werden Feuerlöscher geprüft?"
- lang: de
  history: ["Wie bestelle ich Toner?", "Über den Büromaterialkatalog [1].", "Was kostet ein Stellplatz im Parkhaus?", "Für Beschäftigte 20 Euro im Monat [2]."]
  last: "Und für Gäste?"
  needs: [park, stellplatz]
  avoids: [toner]
