# Model-written and model-labelled, as conversations_fit.yaml is. Nothing was chosen on these.
- lang: en
  history: ["Which autoclave cycle is right for liquids?", "Choose the slow-exhaust cycle at 121 degrees [1].", "Should the caps be loose?", "Yes, loosen them by half a turn [1]."]
  last: "How far in advance must parental leave be announced?"
- lang: en
  history: ["How is overtime compensated?", "It is normally given back as time off [1].", "How do I clean the lens of the Raycut laser cutter?", "Dab it with an optical tissue and isopropanol [2]."]
  last: "How often should I do this?"
  needs: [lens, laser]
  avoids: [overtime]
- lang: de
  history: ["Wie funktioniert das Dienstradleasing?", "Die Rate wird 36 Monate lang vom Bruttogehalt abgezogen [1].", "Ist eine Versicherung dabei?", "Ja, gegen Diebstahl und Vandalismus [2]."]
  last: "Wie stelle ich gelöschte Dateien aus dem Backup wieder her?"
- lang: de
  history: ["Wann findet die Inventur statt?", "Am letzten Samstag im November [1].", "Wie taue ich den Tiefkühlschrank Frigano U80 ab?", "Lagern Sie die Proben um und lassen Sie die Tür ausgeschaltet offen stehen [2]."]
  last: "Wie lange dauert das ungefähr?"
  needs: [tiefkühl, frigano]
  avoids: [inventur]
- lang: en
  history: ["How do I forward calls in the Voxly softphone?", "Choose Forwarding in the settings and enter a number [1].", "Even to a mobile?", "Yes, to any domestic number [1]."]
  last: "dock leveller max load"
- lang: en
  history: ["How do I add a shared mailbox?", "It appears automatically once the owner grants access [1].", "What hours is the goods receiving gate staffed?", "From 6 am to 4 pm, Monday to Friday [2]."]
  last: "And on weekends?"
  needs: [goods, receiving]
  avoids: [mailbox]
- lang: de
  history: ["Wie lagere ich die pH-Elektrode?", "In dreimolarer Kaliumchloridlösung [1].", "Und wenn sie ausgetrocknet ist?", "Weichen Sie sie über Nacht darin ein [2]."]
  last: "zuschlag nachtschicht höhe"
- lang: de
  history: ["Wie richte ich eine Rufumleitung ein?", "In Voxly unter Einstellungen und Weiterleitung [1].", "Was ist die betriebliche Altersvorsorge?", "Eine Zusatzrente, die der Arbeitgeber mit 20 Prozent bezuschusst [2]."]
  last: "Wie melde ich mich dafür an?"
  needs: [altersvorsorge, zusatzrente]
  avoids: [rufumleitung, voxly]
- lang: en
  history: ["When is the first payment reminder sent to a customer?", "Seven days after the due date [1].", "Is there a fee?", "Only from the second reminder onwards [1]."]
  last: "Is it safe to leave the Raycut laser cutter running unattended?"
- lang: en
  history: ["Where is the petty cash box kept?", "In the safe in office 114 [1].", "How do I start the Scrubby floor scrubber?", "Turn the key and lower the brush deck [2].", "How long does it run per charge?", "About three hours [2]."]
  last: "Which detergent goes in it?"
  needs: [scrubb]
  avoids: [petty, cash]
- lang: de
  history: ["Was tue ich, wenn der Aufzug stecken bleibt?", "Halten Sie die Notruftaste drei Sekunden gedrückt [1].", "Wer meldet sich dann?", "Die Leitstelle des Wartungsdienstes [1]."]
  last: "Gibt es eine Prämie für das Anwerben neuer Mitarbeiter?"
- lang: de
  history: ["Wie beantrage ich Elternzeit?", "Schriftlich und spätestens sieben Wochen vor Beginn [1].", "Welche Zollpapiere brauche ich für Sendungen in die Schweiz?", "Eine Ausfuhranmeldung und einen Ursprungsnachweis [2]."]
  last: "Und nach Norwegen?"
  needs: [zoll, ausfuhr]
  avoids: [elternzeit]
- lang: en
  history: ["How do I calibrate the Acidex pH meter?", "Measure the pH 7 buffer first and then the pH 4 buffer [1]."]
  last: "What slope range is acceptable when calibrating the Acidex pH meter?"
- lang: en
  history: ["What is the employee referral bonus?", "You receive 1,500 euros for each successful hire [1]."]
  last: "When is it paid out?"
  needs: [referral]
  avoids: []
- lang: de
  history: ["Wie wechsle ich den Draht am Schweißroboter Arcon?", "Entspannen Sie die Vorschubrollen und setzen Sie die neue Spule ein [1].", "Welche Stärke passt?", "0,8 bis 1,2 Millimeter [2]."]
  last: "Welches Schutzgas braucht der Schweißroboter Arcon für Edelstahl?"
- lang: de
  history: ["Wie bekomme ich ein Diensthandy?", "Ihre Abteilungsleitung bestellt es im IT-Shop [1]."]
  last: "Darf ich darauf eigene Apps installieren?"
  needs: [handy]
  avoids: []
- lang: en
  history: ["How do I ship lithium batteries?", "They need certified packaging and a class 9 label [1].", "Who signs the declaration?", "The dangerous goods officer signs it [2].", "Can they go by air?", "Only on cargo aircraft [2]."]
  last: "List the benefits of the company pension scheme."
- lang: en
  history: ["How do I lease a bike through work?", "Pick one at a partner dealer and submit the quote [1].", "The screen of my work phone is cracked, what should I do?", "Hand it in at the IT counter, which sends it to the manufacturer [2]."]
  last: "Will I get a loaner in the meantime?"
  needs: [phone]
  avoids: [bike, dealer]
- lang: de
  history: ["Über wie viele Jahre werden Büromöbel abgeschrieben?", "Linear über 13 Jahre [1].", "Und Werkzeuge?", "In der Regel über fünf Jahre [1]."]
  last: "Zeig mir die Anleitung zum Entkalken der Kaffeemaschine."
- lang: de
  history: ["Wie melde ich eine Phishing-Mail?", "Über die Schaltfläche Verdacht melden [1].", "Wie hoch darf die Frontscheibe am Laborabzug stehen?", "Beim Arbeiten höchstens 40 Zentimeter [2].", "Warum piept er?", "Der Luftstrom ist zu gering [3]."]
  last: "Darf ich trotzdem daran weiterarbeiten?"
  needs: [abzug]
  avoids: [phishing]
- lang: en
  history: ["Why do the blinds go up by themselves?", "A wind sensor raises them to prevent damage [1].", "Can I override that?", "Not while the wind warning is active [1]."]
  last: "Another thing: how do I report a phishing email?"
- lang: en
  history: ["When is the annual stocktake?", "It takes place in late November [1].", "How much is the night shift premium?", "It is 25 percent of the hourly wage [2]."]
  last: "is that taxed"
  needs: [night, premium]
  avoids: [stocktake]
- lang: de
  history: ["Wie erhalte ich Zugriff auf ein Gruppenpostfach?", "Die verantwortliche Person schaltet Sie frei [1].", "Wie koppele ich den Handscanner?", "Scannen Sie den Code auf der Ladeschale [2]."]
  last: "Und wie oft wird das Notstromaggregat getestet?"
- lang: de
  history: ["Wie bekomme ich einen Spind?", "Die Schichtleitung teilt Ihnen einen zu [1].", "Die Analysenwaage Libra X driftet ständig, was nun?", "Schicken Sie sie zum Austausch der Wägezelle an den Hersteller [2]."]
  last: "Was kostet die Reparatur?"
  needs: [waage, libra]
  avoids: [spind, schichtleitung]
- lang: en
  history: ["How do I purge the Plastor moulding machine?", "Run purging compound through until it comes out clean [1].", "At what temperature?", "At the processing temperature of the last material [1]."]
  last: "when is payday in december"
- lang: en
  history: ["How do I descale the coffee machine?", "Insert a tablet and start the care programme [1].", "How long are file server backups kept?", "They are kept for 90 days [2]."]
  last: "Can I restore one myself?"
  needs: [backup]
  avoids: [coffee, descal]
- lang: de
  history: ["Wie lange kann ich Elternzeit nehmen?", "Bis zu drei Jahre pro Kind [1]."]
  last: "Kann ich während der Elternzeit in Teilzeit arbeiten?"
- lang: de
  history: ["Wann geht die erste Mahnung an Kunden raus?", "Sieben Tage nach Fälligkeit [1].", "Und die zweite?", "Nach weiteren 14 Tagen [1]."]
  last: "Was passiert danach?"
  needs: [mahn]
  avoids: []
- lang: en
  history: ["How is overtime recorded?", "The time clock books it to your flexitime account [1].", "Is there a cap?", "Yes, 80 hours [2]."]
  last: "Can overtime hours be paid out instead of taken as time off?"
- lang: en
  history: ["What load can the freight elevator carry?", "It carries 2,000 kg [1].", "Which customs documents do I need for Canada?", "You need an export declaration and proof of origin [2]."]
  last: "Same question for Brazil."
  needs: [customs, export]
  avoids: [elevator]
- lang: de
  history: ["Wie hoch darf ein Barvorschuss aus der Handkasse sein?", "Höchstens 150 Euro [1].", "Brauche ich eine Quittung?", "Ja, immer im Original [1].", "Wo gebe ich die ab?", "In Büro 114 [2]."]
  last: "Ist es möglich, mit dem Laserschneider PVC zu schneiden?"
- lang: de
  history: ["Wie bediene ich die Jalousien?", "Mit dem Wippschalter neben der Tür [1].", "Wie hoch ist der Zuschuss zum Jobticket?", "Festangestellte erhalten 30 Euro monatlich [2]."]
  last: "Gilt das auch für Werkstudenten?"
  needs: [jobticket]
  avoids: [jalousie]
- lang: en
  history: ["How do I pair the Scanlet handheld scanner?", "Scan the code on its cradle [1].", "What is its range?", "About 50 metres indoors [2]."]
  last: "And who is allowed to take money from the petty cash box?"
- lang: en
  history: ["How do I spot phishing?", "Check the sender address and hover over links [1].", "What temperature should the Frigano U80 freezer hold?", "It should hold minus 80 degrees [2].", "When does the alarm go off?", "At minus 65 degrees [2]."]
  last: "Who gets notified at night?"
  needs: [freezer, frigano]
  avoids: [phishing, sender]
- lang: de
  history: ["Welches Programm nehme ich im Autoklaven für Abfall?", "Programm 4 mit 134 Grad [1].", "Wie lange läuft es?", "Rund 50 Minuten [1]."]
  last: "Ich ziehe nächsten Monat um und wechsle die Bank, wo ändere ich meine Adresse und die Kontodaten für das Gehalt?"
- lang: de
  history: ["Wie bekomme ich ein Arbeitszeugnis?", "Fordern Sie es bei Ihrer Personalreferentin an [1].", "Wie fahre ich die Überladebrücke aus?", "Halten Sie die Hebetaste, bis die Lippe ausklappt [2]."]
  last: "und wieder ein?"
  needs: [brücke]
  avoids: [zeugnis]
- lang: en
  history: ["How do I get a locker?", "Your shift supervisor assigns one [1].", "What if I forget the code?", "The caretaker can open it for you [2]."]
  last: "The emergency generator failed to start during the monthly test, what should I check on it first?"
- lang: en
  history: ["How do I teach a new point on the Arcon welding robot?", "Jog the torch into position and press Record [1].", "Can I edit it later?", "Yes, in the programme list [2]."]
  last: "And delete?"
  needs: [point, arcon]
  avoids: []
- lang: de
  history: ["Wie spüle ich die Spritzgießmaschine?", "Fahren Sie Reinigungsgranulat durch den Zylinder [1].", "Wie viel davon?", "Etwa zwei Zylinderfüllungen [1]."]
  last: "Können Sie mir sagen, wie ich ein Zwischenzeugnis anfordere?"
- lang: de
  history: ["Wie entkalke ich den Kaffeevollautomaten?", "Mit einer Tablette und dem Pflegeprogramm [1].", "Wie lege ich einen neuen Kunden im CRM an?", "Klicken Sie in Kontava auf Neu und füllen Sie die Pflichtfelder aus [2]."]
  last: "Welche sind das?"
  needs: [pflichtfeld, kunde]
  avoids: [kaffee, entkalk]
- lang: en
  history: ["How do I merge duplicate contacts in the Kontava CRM?", "Select both and click Merge [1].", "Can that be undone?", "Only within 24 hours [1]."]
  last: "Kontava CRM export contacts to CSV"
- lang: en
  history: ["How do I record a voicemail greeting?", "Dial 800 in Voxly and follow the prompts [1].", "Over how many years is office furniture depreciated?", "Over 13 years, straight-line [2]."]
  last: "What about vehicles?"
  needs: [depreciat]
  avoids: [voicemail, voxly]
- lang: de
  history: ["Wer zählt bei der Inventur?", "Jeweils zwei Personen pro Regalgang [1].", "Womit erfassen sie die Mengen?", "Mit vorgedruckten Zähllisten [1]."]
  last: "Ab welcher Abweichung muss bei der Inventur nachgezählt werden?"
- lang: de
  history: ["Wann kommt das Gehalt?", "Am vorletzten Bankarbeitstag des Monats [1].", "Wie verpacke ich Lithiumakkus für den Versand?", "Einzeln isoliert in einem geprüften Karton [2].", "Welches Etikett kommt darauf?", "Der Gefahrzettel 9A [2]."]
  last: "Und wenn sie beschädigt sind?"
  needs: [lithium, akku]
  avoids: [gehalt]
- lang: en
  history: ["How high may the fume hood sash be?", "No higher than the arrow mark [1].", "Where do I get safety shoes?", "From the workwear store in building C [2]."]
  last: "What is the notice period for resigning?"
- lang: en
  history: ["How long is parental leave?", "Up to three years per child [1].", "Which shredders are there for confidential files?", "There is the Cutmax 2 for paper and the Cutmax 9 for discs and drives [2]."]
  last: "Where do I find the second one?"
  needs: [cutmax 9, shredder]
  avoids: [parental]
- lang: de
  history: ["Wie stelle ich die Wärmepumpe auf Sommerbetrieb?", "Wählen Sie im Menü Betriebsart nur Warmwasser [1].", "Schaltet sie von selbst zurück?", "Ja, unter 15 Grad Außentemperatur [2]."]
  last: "wo bekomme ich sicherheitsschuhe"
- lang: de
  history: ["Wie leere ich den Schmutzwassertank der Scheuersaugmaschine?", "Über den Ablassschlauch an der Rückseite [1].", "Muss ich ihn ausspülen?", "Ja, nach jedem Einsatz [1]."]
  last: "Warum zieht sie Streifen?"
  needs: [scheuersaug]
  avoids: []
- lang: en
  history: ["How much does the company add to my pension?", "It adds 20 percent to your contribution [1].", "Can I pause it?", "Yes, for up to a year [2].", "How do I restart?", "Send a short note to payroll [2]."]
  last: "I need the procedure for levelling the Libra X analytical balance"
- lang: en
  history: ["How do I order safety shoes?", "Use the workwear form [1].", "The Calorix heat pump shows F28, what is wrong?", "F28 means the water pressure in the circuit is too low [2]."]
  last: "Can I fix that without a technician?"
  needs: [f28, heat pump]
  avoids: [shoes, workwear]
- lang: de
  history: ["Wie melde ich eine Kundenretoure an?", "Legen Sie im Versandportal eine RMA-Nummer an [1].", "Wer zahlt das Porto?", "Bei Mängeln zahlen wir [2]."]
  last: "Noch was anderes: Wie lang ist die Kündigungsfrist für Tarifangestellte?"
- lang: de
  history: ["Wie viel trägt der Lastenaufzug?", "Bis zu 2.000 Kilogramm [1].", "Wie hoch ist mein Weiterbildungsbudget?", "Ihnen stehen 1.200 Euro pro Jahr zu [2]."]
  last: "Kann ich davon einen Sprachkurs bezahlen?"
  needs: [weiterbildung]
  avoids: [aufzug]
- lang: en
  history: ["How big is my training budget?", "You have 1,200 euros a year [1].", "Does it roll over?", "No, it expires in December [1]."]
  last: "Are there any rules on accepting gifts from suppliers?"
- lang: en
  history: ["How do I level the analytical balance?", "Turn the feet until the bubble is centred [1].", "How do I register a customer return?", "Create an RMA number in the shipping portal [2].", "Who pays the postage?", "We do if the item is faulty [2]."]
  last: "What is the deadline?"
  needs: [return, rma number]
  avoids: [balance, bubble]
- lang: de
  history: ["Wie schreibe ich Überstunden auf?", "Das Zeitterminal bucht sie automatisch [1].", "Verfallen die irgendwann?", "Nach zwölf Monaten [2]."]
  last: "Das Rolltor in Halle 3 schließt nicht mehr, wie kann ich es von Hand herunterlassen?"
- lang: de
  history: ["Wie kalibriere ich das pH-Meter?", "Mit den Puffern pH 7 und pH 4 [1].", "Wo entsorge ich vertrauliche Akten?", "In den verschlossenen silbernen Tonnen [2].", "Darf ich Geschenke von Geschäftspartnern annehmen?", "Ja, bis zu einem Wert von 35 Euro [3]."]
  last: "Und wenn es mehr ist?"
  needs: [geschenk]
  avoids: [ph-meter, puffer, vertraulich]
- lang: en
  history: ["How do I load the Sterix autoclave?", "Leave a finger's width between the items [1]."]
  last: "Why does the door of the Sterix autoclave stay locked after a cycle?"
- lang: en
  history: ["How does bike leasing work?", "The rate is deducted from your gross pay for 36 months [1].", "Is servicing included?", "One inspection a year is included [2]."]
  last: "What happens if I leave the company before then?"
  needs: [bike, leas]
  avoids: []
- lang: de
  history: ["Wie lange werden Backups aufbewahrt?", "90 Tage lang [1]."]
  last: "Werden lokale Ordner auf dem Notebook vom Backup erfasst?"
- lang: de
  history: ["Wie hoch ist die Empfehlungsprämie?", "1.500 Euro pro Einstellung [1].", "Wie spanne ich den Gurt am Förderband Rollix?", "Drehen Sie beide Spannschrauben gleichmäßig nach rechts [2]."]
  last: "Worauf muss ich dabei achten?"
  needs: [gurt, förderband]
  avoids: [prämie, empfehlung]
- lang: en
  history: ["How do I tension the Rollix conveyor belt?", "Tighten both take-up screws evenly [1].", "Why does it drift to one side?", "One screw is probably tighter than the other [2]."]
  last: "shared mailbox out of office reply"
- lang: en
  history: ["Can I accept a gift from a customer?", "Yes, up to a value of 35 euros [1].", "How often is the emergency generator tested?", "On the first Monday of each month [2]."]
  last: "By whom?"
  needs: [generator]
  avoids: [gift]
- lang: de
  history: ["Wo bekomme ich das Jobticket?", "In der App des Verkehrsverbunds mit dem Firmencode [1].", "Wie öffne ich meinen Spind ohne Code?", "Der Hausmeister hat einen Generalschlüssel [2].", "Wann ist er da?", "Werktags von 7 bis 15 Uhr [2]."]
  last: "Was bedeutet der Incoterm DAP?"
- lang: de
  history: ["Wie lange werden Maschinen abgeschrieben?", "Meist über zehn Jahre [1].", "Wie aktiviere ich die Alarmanlage?", "Geben Sie am Haupteingang Ihre PIN ein und drücken Sie Scharf [2].", "Wie viel Zeit habe ich dann zum Rausgehen?", "60 Sekunden [2]."]
  last: "Ich habe sie versehentlich ausgelöst, was jetzt?"
  needs: [alarm]
  avoids: [abgeschrieben, abschreib]
- lang: en
  history: ["How do I arm the intruder alarm?", "Enter your PIN at the front panel and press Arm [1].", "What if a window is open?", "The panel names the zone and refuses to arm [2]."]
  last: "Where can I find this year's stocktake schedule?"
- lang: en
  history: ["When is salary paid?", "On the second last banking day of the month [1].", "How do I raise the dock leveller?", "Hold the lift button until the lip swings out [2]."]
  last: "I tried that and nothing moves."
  needs: [leveller, dock]
  avoids: [salary]
- lang: de
  history: ["Wie füge ich im CRM eine Notiz hinzu?", "Öffnen Sie den Kontakt und klicken Sie auf das Stiftsymbol [1].", "Sehen das alle?", "Nur Ihr Vertriebsteam [1]."]
  last: "Wie warm muss es im Büro mindestens sein?"
- lang: de
  history: ["Welche Materialien kann der Laserschneider Raycut bearbeiten?", "Holz, Acryl und Karton [1]."]
  last: "Bis zu welcher Dicke?"
  needs: [laser, raycut]
  avoids: []
- lang: en
  history: ["Which bin is for confidential files?", "Use the locked silver bins [1].", "How often are they emptied?", "Every second Thursday [1]."]
  last: "What does it cost to lease an e-bike through the company?"
- lang: en
  history: ["What does Incoterm DAP mean?", "The seller delivers to the named place, duties unpaid [1].", "How do I reset the Scanlet scanner?", "Hold the trigger and the power key for ten seconds [2].", "What is the training budget per person?", "It is 1,200 euros a year [3].", "Does it cover conferences?", "Yes, including the ticket price [3]."]
  last: "Who has to sign off on it?"
  needs: [training, conference]
  avoids: [incoterm, scanner, scanlet]
- lang: de
  history: ["Wie hoch ist die Mahngebühr?", "Fünf Euro ab der zweiten Mahnung [1].", "Kann ich sie erlassen?", "Ja, mit Zustimmung der Debitorenbuchhaltung [2]."]
  last: "mahnsperre für einen kunden setzen"
- lang: de
  history: ["Wie oft bekomme ich neue Sicherheitsschuhe?", "Einmal im Jahr [1].", "Wie bestelle ich einen höhenverstellbaren Schreibtisch?", "Über ein Ticket beim Gebäudemanagement [2]."]
  last: "Wie lang ist die Lieferzeit?"
  needs: [schreibtisch]
  avoids: [schuh]
- lang: en
  history: ["Why is the fume hood beeping?", "The airflow has dropped below the safe minimum [1].", "Can I mute it?", "Yes, for five minutes at a time [1]."]
  last: "Is it permitted to store solvents in a fume hood overnight?"
- lang: en
  history: ["What is my notice period?", "Three months to the end of a quarter [1].", "What barrel temperature does the Plastor moulding machine need for ABS?", "Set it between 220 and 250 degrees [2]."]
  last: "ok and polypropylene"
  needs: [barrel, plastor]
  avoids: [notice, quarter]
- lang: de
  history: ["Wie schnell läuft das Förderband?", "Bis zu 0,8 Meter pro Sekunde [1].", "Lässt sich das drosseln?", "Ja, am Drehregler im Schaltschrank [2]."]
  last: "Und wer darf Geschäftsgeheimnisse an externe Berater weitergeben?"
- lang: de
  history: ["Wie warte ich die Wärmepumpe?", "Reinigen Sie zweimal jährlich das Ansauggitter [1].", "Wie viel Nachtzuschlag gibt es?", "25 Prozent auf den Stundenlohn [2].", "Ab wie viel Uhr?", "Ab 22 Uhr [2]."]
  last: "Haben Leiharbeiter auch Anspruch darauf?"
  needs: [zuschlag]
  avoids: [wärmepumpe, ansaug]
- lang: en
  history: ["How do I order a standing desk?", "Open a ticket with facility management [1].", "How do I set up my work phone?", "Switch it on and scan the enrolment code [2].", "Can I keep my number?", "Yes, porting takes about a week [2]."]
  last: "Explain the difference between DAP and DDP shipping terms."
- lang: en
  history: ["How do I empty the floor scrubber?", "Use the drain hose at the back [1].", "How do I request an employment reference?", "Ask your HR partner in writing [2]."]
  last: "Can I get it in French too?"
  needs: [reference]
  avoids: [scrubber, drain]
- lang: de
  history: ["Wie melde ich eine Ausfuhr beim Zoll an?", "Elektronisch über das Modul Exporta [1].", "Ab welchem Warenwert?", "Ab 1.000 Euro [1]."]
  last: "Handscanner Scanlet lädt nicht"
- lang: de
  history: ["Wie kündige ich mein Dienstrad?", "Eine vorzeitige Rückgabe geht nur in Härtefällen [1].", "Wie oft muss die Türdichtung am Autoklaven getauscht werden?", "Nach 1.000 Zyklen [2]."]
  last: "Kann ich das selbst machen oder muss jemand vom Service kommen?"
  needs: [dichtung, autoklav]
  avoids: [dienstrad]
