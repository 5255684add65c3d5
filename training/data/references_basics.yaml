# Model-written and model-labelled.
- language: en
  question: "Can guests use the office printer?"
  reference: "true"
  answers:
  - ["c", "No, it is for employees only."]
  - ["g", "Yes, visitors may print there."]
  - ["c", "No, guests cannot use the office printer."]
  - ["g", "Yes, it is not restricted to staff."]
- language: en
  question: "Does the Velmix mixer run with its lid open?"
  reference: "false"
  answers:
  - ["c", "Yes, there is no need to close it."]
  - ["g", "No, it does not run with its lid open."]
  - ["g", "No, the lid has to be shut."]
  - ["c", "Yes, it runs with its lid open."]
- language: en
  question: "Is a receipt required for taxi fares?"
  reference: "True"
  answers:
  - ["g", "Yes, a receipt is required for taxi fares."]
  - ["c", "No, a receipt is not required."]
  - ["g", "Yes, you cannot claim them without one."]
  - ["c", "No, stating the amount is enough."]
- language: en
  question: "Are archived tickets deleted automatically?"
  reference: "False"
  answers:
  - ["c", "Yes, archived tickets are deleted automatically."]
  - ["c", "Yes, nobody has to do anything."]
  - ["g", "No, they stay until someone removes them."]
  - ["g", "No, deletion is manual."]
- language: en
  question: "When does the Korvane licence expire?"
  reference: "2026-03-14"
  answers:
  - ["c", "2026-03-13"]
  - ["c", "It expires on March 15, 2026."]
  - ["g", "14 Mar 2026"]
  - ["g", "It expires on March 14, 2026."]
- language: en
  question: "When does the loading dock close?"
  reference: "The dock closes at 5:30 pm."
  answers:
  - ["c", "It shuts at 18:30."]
  - ["g", "It shuts at half past five in the afternoon."]
  - ["c", "The dock closes at 4:30 pm."]
  - ["g", "17:30"]
- language: en
  question: "When is the stocktake?"
  reference: "October 21, 2025"
  answers:
  - ["g", "On 10/21/2025."]
  - ["g", "The stocktake is on 2025-10-21."]
  - ["c", "On 20 October 2025."]
  - ["c", "The stocktake is on 2025-10-22."]
- language: en
  question: "At what temperature are the enzyme samples stored?"
  reference: "-20 °C"
  answers:
  - ["c", "They are stored at +20 °C."]
  - ["c", "20 °C"]
  - ["g", "Keep them at twenty degrees Celsius below zero."]
  - ["g", "At minus 20 degrees Celsius."]
- language: en
  question: "What is the operating range of the Tessmark scanner?"
  reference: "It operates from -10 to 45 °C."
  answers:
  - ["g", "−10…+45 °C"]
  - ["c", "It operates from 10 to 45 °C."]
  - ["c", "Between minus 10 and plus 55 degrees Celsius."]
  - ["g", "Between minus 10 and plus 45 degrees Celsius."]
- language: en
  question: "How long does standard delivery take?"
  reference: "3-5 working days"
  answers:
  - ["g", "3 to 5 business days."]
  - ["g", "Allow between three and five working days."]
  - ["c", "5-7 working days"]
  - ["c", "Allow between one and two working days."]
- language: en
  question: "What is the length rule for passwords?"
  reference: "At least 12 characters."
  answers:
  - ["g", "No fewer than 12 characters."]
  - ["g", "The minimum is twelve characters."]
  - ["c", "At most 12 characters."]
  - ["c", "The maximum is twelve characters."]
- language: en
  question: "What weight rule applies to parcels?"
  reference: "Parcels must weigh a maximum of 25 kg."
  answers:
  - ["g", "Up to 25 kg."]
  - ["c", "Parcels must weigh a minimum of 25 kg."]
  - ["c", "25 kg or more."]
  - ["g", "They must not be heavier than 25 kilos."]
- language: en
  question: "What pressure limit applies to the Drayvo pump?"
  reference: "The minimum is 2 bar."
  answers:
  - ["c", "The maximum is 2 bar."]
  - ["g", "It needs at least 2 bar."]
  - ["c", "Never let it rise above 2 bar."]
  - ["g", "Never let it fall below 2 bar."]
- language: en
  question: "Where is the spare server key kept?"
  reference: "It is kept in the reception safe."
  answers:
  - ["g", "In the safe at reception."]
  - ["c", "It is kept in the workshop cabinet."]
  - ["c", "The spare key hangs in the mail room."]
  - ["g", "The spare key is locked in the front desk's safe."]
- language: en
  question: "Who approves overtime requests?"
  reference: "They are approved by the shift supervisor."
  answers:
  - ["c", "They are approved by the payroll clerk."]
  - ["c", "The plant director approves overtime requests."]
  - ["g", "Whoever supervises the shift signs off on overtime."]
  - ["g", "The shift supervisor."]
- language: en
  question: "Where do returned laptops go?"
  reference: "They go to the IT depot in the basement."
  answers:
  - ["g", "Take them down to the basement IT depot."]
  - ["c", "Returned laptops go to the gatehouse."]
  - ["c", "They go to the HR office on the top floor."]
  - ["g", "Returned laptops go to the IT depot in the basement."]
- language: en
  question: "Who calibrates the lab balance?"
  reference: "It is calibrated by the quality technician."
  answers:
  - ["c", "It is calibrated by the manufacturer."]
  - ["g", "That is the quality technician's job."]
  - ["c", "The caretaker calibrates the lab balance."]
  - ["g", "The quality technician calibrates the lab balance."]
- language: en
  question: "How much oil does the gearbox hold?"
  reference: "1.5 litres"
  answers:
  - ["g", "The gearbox holds 150 cl of oil."]
  - ["g", "1500 ml"]
  - ["c", "1550 ml"]
  - ["c", "The gearbox holds 140 cl of oil."]
- language: en
  question: "How long does the adhesive take to cure?"
  reference: "It cures in 2.5 hours."
  answers:
  - ["g", "It needs 150 minutes."]
  - ["c", "2 h 20 min"]
  - ["g", "2 h 30 min"]
  - ["c", "It cures in 160 minutes."]
- language: en
  question: "How much does the battery pack weigh?"
  reference: "750 g"
  answers:
  - ["g", "Three quarters of a kilo."]
  - ["g", "It weighs 0.75 kg."]
  - ["c", "It weighs 0.78 kg."]
  - ["c", "0.72 kg"]
- language: de
  question: "Darf Resturlaub ins Folgejahr übertragen werden?"
  reference: "wahr"
  answers:
  - ["c", "Nein, Resturlaub darf nicht ins Folgejahr übertragen werden."]
  - ["g", "Ja, er verfällt zum Jahresende nicht."]
  - ["g", "Ja, übrige Tage dürfen ins nächste Jahr mitgenommen werden."]
  - ["c", "Nein, er verfällt an Silvester."]
- language: de
  question: "Ist der Filter des Lunavent spülmaschinenfest?"
  reference: "falsch"
  answers:
  - ["g", "Nein, der Filter ist nicht spülmaschinenfest."]
  - ["g", "Nein, er darf nur von Hand gereinigt werden."]
  - ["c", "Ja, der Filter ist spülmaschinenfest."]
  - ["c", "Ja, die Spülmaschine schadet ihm nicht."]
- language: de
  question: "Braucht man für das Intranet im Büro ein VPN?"
  reference: "False"
  answers:
  - ["g", "Nein, dort geht es auch ohne."]
  - ["g", "Nein, im Büro braucht man kein VPN."]
  - ["c", "Ja, auch im Büro braucht man ein VPN."]
  - ["c", "Ja, ohne VPN geht es nicht."]
- language: de
  question: "Wann startet das neue Lohnsystem?"
  reference: "01.07.2026"
  answers:
  - ["c", "Es startet am 30. Juni 2026."]
  - ["c", "02.07.2026"]
  - ["g", "2026-07-01"]
  - ["g", "Es startet am 1. Juli 2026."]
- language: de
  question: "Wann beginnt die Datensicherung?"
  reference: "Sie beginnt um 22:00 Uhr."
  answers:
  - ["g", "Um zehn Uhr abends."]
  - ["c", "Sie beginnt um 21:00 Uhr."]
  - ["c", "Um elf Uhr abends."]
  - ["g", "Die Sicherung läuft um 22 Uhr an."]
- language: de
  question: "Wann ist die nächste Kranprüfung?"
  reference: "Am 18. November 2025."
  answers:
  - ["c", "Am 19. November 2025."]
  - ["g", "18.11.2025"]
  - ["g", "Der Kran wird am 2025-11-18 geprüft."]
  - ["c", "17.11.2025"]
- language: de
  question: "Wann öffnet die Werkzeugausgabe?"
  reference: "07:30"
  answers:
  - ["c", "Sie öffnet morgens um halb sieben."]
  - ["g", "Um 7.30 Uhr."]
  - ["g", "Sie öffnet morgens um halb acht."]
  - ["c", "Um 8.30 Uhr."]
- language: de
  question: "Welcher Z-Versatz wird an der Fräse eingestellt?"
  reference: "-0,4 mm"
  answers:
  - ["g", "Der Versatz beträgt −0,40 mm."]
  - ["g", "Stellen Sie minus 0,4 Millimeter ein."]
  - ["c", "Stellen Sie plus 0,4 Millimeter ein."]
  - ["c", "0,4 mm"]
- language: de
  question: "Wie hat sich der Umsatz im zweiten Quartal verändert?"
  reference: "+6 %"
  answers:
  - ["c", "-6 %"]
  - ["g", "Er ist um sechs Prozent gestiegen."]
  - ["c", "Er ist um sechs Prozent gesunken."]
  - ["g", "Plus 6 Prozent."]
- language: de
  question: "Welche Luftfeuchte ist im Archiv vorgeschrieben?"
  reference: "Zwischen 40 und 55 Prozent."
  answers:
  - ["g", "Sie muss im Bereich von 40 bis 55 % liegen."]
  - ["c", "40–65 %"]
  - ["c", "Zwischen 30 und 55 Prozent."]
  - ["g", "40–55 %"]
- language: de
  question: "In welchem Bereich misst der Fühler Talmero?"
  reference: "-30 bis +80 °C"
  answers:
  - ["g", "Von 30 Grad unter null bis 80 Grad über null."]
  - ["g", "Er misst zwischen minus 30 und 80 °C."]
  - ["c", "+30 bis +80 °C"]
  - ["c", "Er misst zwischen minus 80 und 30 °C."]
- language: de
  question: "Welcher Wandabstand gilt für den Trockenschrank?"
  reference: "Mindestens 50 cm."
  answers:
  - ["g", "Nicht weniger als 50 cm."]
  - ["c", "Der Maximalabstand beträgt einen halben Meter."]
  - ["g", "Der Mindestabstand beträgt einen halben Meter."]
  - ["c", "Höchstens 50 cm."]
- language: de
  question: "Welche Vorgabe gilt für die Kursgröße?"
  reference: "Ein Kurs hat höchstens 15 Teilnehmende."
  answers:
  - ["c", "Ein Kurs hat mindestens 15 Teilnehmende."]
  - ["c", "Weniger als 15 dürfen es nicht sein."]
  - ["g", "Mehr als 15 dürfen es nicht sein."]
  - ["g", "Maximal fünfzehn Personen."]
- language: de
  question: "Welche Grenze gilt für den Bestellwert?"
  reference: "Das Minimum liegt bei 200 Euro."
  answers:
  - ["c", "Bestellungen sind nur bis 200 € möglich."]
  - ["g", "Bestellungen sind erst ab 200 € möglich."]
  - ["c", "Das Maximum liegt bei 200 Euro."]
  - ["g", "Wenigstens 200 Euro."]
- language: de
  question: "Wo hängt der Defibrillator?"
  reference: "Er hängt in der Kantine."
  answers:
  - ["c", "Er hängt in der Tiefgarage."]
  - ["g", "Im Betriebsrestaurant."]
  - ["g", "Den Defibrillator finden Sie in der Kantine."]
  - ["c", "Der Defibrillator hängt im Serverraum."]
- language: de
  question: "Wer gibt Reisekostenabrechnungen frei?"
  reference: "Sie werden von der Teamleitung freigegeben."
  answers:
  - ["g", "Die Freigabe erteilt die Teamleitung."]
  - ["c", "Sie werden vom Einkauf freigegeben."]
  - ["g", "Das macht die Leitung des Teams."]
  - ["c", "Reisekostenabrechnungen gibt die Personalabteilung frei."]
- language: de
  question: "Wo liegt das Wartungsbuch?"
  reference: "Es liegt im Meisterbüro."
  answers:
  - ["c", "Das Wartungsbuch liegt an der Pforte."]
  - ["g", "Das Wartungsbuch wird im Meisterbüro aufbewahrt."]
  - ["g", "Im Büro des Meisters."]
  - ["c", "Es liegt im Ersatzteillager."]
- language: de
  question: "Wie lang ist das Netzkabel?"
  reference: "1,8 m"
  answers:
  - ["c", "1700 Millimeter."]
  - ["g", "Das Kabel misst 180 cm."]
  - ["g", "1800 Millimeter."]
  - ["c", "Das Kabel misst 185 cm."]
- language: de
  question: "Wie viel wiegt der Stapler?"
  reference: "Er wiegt 2,4 Tonnen."
  answers:
  - ["c", "Er wiegt 2300 Kilogramm."]
  - ["g", "2.400 kg"]
  - ["c", "2.450 kg"]
  - ["g", "Der Stapler bringt 2400 Kilogramm auf die Waage."]
- language: de
  question: "Nach welcher Zeit sperrt sich das Terminal?"
  reference: "Nach 180 Sekunden."
  answers:
  - ["c", "Nach dreieinhalb Minuten."]
  - ["c", "Die Sperre greift nach 2 min 50 s."]
  - ["g", "Nach drei Minuten."]
  - ["g", "Die Sperre greift nach 3 min."]
- language: en
  question: "How long is a visitor badge valid, and what does it cost?"
  reference: "One day"
  answers:
  - ["g", "It is valid for one day, but the documents do not mention a price."]
  - ["g", "I could not find the price, though it lasts a day."]
  - ["c", "It is valid for one week, but the documents do not mention a price."]
  - ["s", "The documents do not say how long it is valid."]
- language: en
  question: "How fast does the mixer run, and how loud is it?"
  reference: "300 rpm"
  answers:
  - ["g", "The mixer runs at 300 rpm; the manual says nothing about its noise."]
  - ["g", "While no noise level is given, the speed is 300 rpm."]
  - ["c", "The mixer runs at 500 rpm; the manual says nothing about its noise."]
  - ["s", "The manual gives a noise level of 70 dB, but no speed."]
- language: en
  question: "How long are call recordings kept, and who can hear them?"
  reference: "Recordings are kept for 45 days."
  answers:
  - ["g", "They are kept for 45 days, but the sources do not say who may listen."]
  - ["g", "45 days, although access is not described."]
  - ["c", "They are kept for a year, but the sources do not say who may listen."]
  - ["s", "Only supervisors may listen, but I found nothing on retention."]
- language: en
  question: "Who signs a purchase order, and by when?"
  reference: "The budget owner"
  answers:
  - ["g", "The budget owner signs it, but the text names no deadline."]
  - ["g", "No deadline is stated, but it is the budget owner's job."]
  - ["c", "The buyer signs it, but the text names no deadline."]
  - ["s", "It must be signed within a week, but the documents do not say by whom."]
- language: de
  question: "Wie lange gilt der Parkausweis, und was kostet er?"
  reference: "Zwei Jahre"
  answers:
  - ["g", "Er gilt zwei Jahre, zum Preis steht aber nichts in den Unterlagen."]
  - ["g", "Die Kosten nennt der Text nicht, er läuft aber nach zwei Jahren ab."]
  - ["c", "Er gilt fünf Jahre, zum Preis steht aber nichts in den Unterlagen."]
  - ["s", "Er ist kostenlos, zur Dauer finde ich aber nichts."]
- language: de
  question: "Wie lange heizt der Ofen auf, und wie viel Strom braucht er?"
  reference: "12 Minuten"
  answers:
  - ["g", "Das Aufheizen dauert 12 Minuten, den Verbrauch nennt das Handbuch jedoch nicht."]
  - ["g", "Zum Verbrauch finde ich nichts, aber er heizt in 12 Minuten auf."]
  - ["c", "Das Aufheizen dauert 20 Minuten, den Verbrauch nennt das Handbuch jedoch nicht."]
  - ["s", "Er braucht 3 kW, die Aufheizzeit wird aber nicht genannt."]
- language: de
  question: "Wie lange bleiben Bewerbungen gespeichert, und wo?"
  reference: "Sie werden 6 Monate aufbewahrt."
  answers:
  - ["g", "Bewerbungen werden 6 Monate aufbewahrt, der Ort geht aus den Dokumenten nicht hervor."]
  - ["g", "6 Monate, wobei der Speicherort nicht genannt wird."]
  - ["c", "3 Monate, wobei der Speicherort nicht genannt wird."]
  - ["s", "Sie liegen im Portal, zur Frist sagen die Unterlagen nichts."]
