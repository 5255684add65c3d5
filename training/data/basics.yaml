# Model-written and model-labelled.
- language: en
  chunks:
  - |-
    The backup job does not encrypt log files. It encrypts the database.
  questions:
  - question: "What does the backup job encrypt?"
    supported:
    - "Log files are not encrypted by the job."
    - "The database is encrypted by the job."
    - "It leaves log files unencrypted."
    unsupported:
    - "Log files ⟦are encrypted⟧ by the job."
    - "The database is ⟦not⟧ encrypted by the job."
    - "The backup job ⟦encrypts⟧ log files."
- language: en
  chunks:
  - |-
    The warranty covers the motor. Water damage is not covered.
  questions:
  - question: "What is under warranty?"
    supported:
    - "The motor is covered by the warranty."
    - "The warranty does not cover water damage."
    unsupported:
    - "The warranty ⟦covers⟧ water damage."
    - "The motor is ⟦not⟧ covered."
  - question: "True or false: water damage is covered."
    supported:
    - "False."
    unsupported:
    - "⟦True⟧."
- language: en
  chunks:
  - |-
    Guests cannot delete comments. Moderators review every new post.
  questions:
  - question: "What do guests and moderators do?"
    supported:
    - "Comments cannot be deleted by guests."
    - "Every new post is reviewed by moderators."
    - "Guests can't remove comments."
    unsupported:
    - "Guests ⟦can⟧ delete comments."
    - "New posts are ⟦not⟧ reviewed by moderators."
    - "Moderators ⟦never⟧ review new posts."
- language: en
  chunks:
  - |-
    A firmware update keeps your saved scenes. No restart is needed afterwards.
  questions:
  - question: "What happens when I update the firmware?"
    supported:
    - "Your saved scenes are not lost."
    - "You don't have to restart."
    - "Saved scenes are kept by the update."
    unsupported:
    - "Your saved scenes are ⟦not⟧ kept."
    - "⟦A restart is needed⟧ afterwards."
    - "⟦The manual does not cover firmware updates⟧."
- language: en
  chunks:
  - |-
    The canteen accepts staff cards but never takes cash.
  questions:
  - question: "Can I pay cash in the canteen?"
    supported:
    - "No, cash is not accepted."
    - "Staff cards are accepted."
    unsupported:
    - "⟦Yes, cash is accepted⟧."
    - "Staff cards are ⟦not⟧ accepted."
  - question: "True or false: the canteen takes no cash."
    supported:
    - "True"
    unsupported:
    - "⟦False⟧"
- language: en
  chunks:
  - |-
    The installer overwrites old templates. It does not change your settings.
  questions:
  - question: "What does the installer change?"
    supported:
    - "Old templates are overwritten by the installer."
    - "Your settings are not changed."
    - "Old templates are not preserved."
    unsupported:
    - "The installer ⟦doesn't⟧ overwrite old templates."
    - "Your settings ⟦are changed⟧ by the installer."
    - "It ⟦changes⟧ your settings."
- language: en
  chunks:
  - |-
    Do not put the lid in the dishwasher. The jug is dishwasher-safe.
  questions:
  - question: "How do I clean the parts?"
    supported:
    - "The lid must not go in the dishwasher."
    - "The jug can be machine-washed."
    - "Never machine-wash the lid."
    unsupported:
    - "⟦Put⟧ the lid in the dishwasher."
    - "The jug is ⟦not⟧ dishwasher-safe."
    - "⟦Descaling is explained elsewhere in the manual⟧."
- language: de
  chunks:
  - |-
    Der Scanner speichert keine Kopien. Er protokolliert jeden Auftrag.
  questions:
  - question: "Was hält der Scanner fest?"
    supported:
    - "Kopien werden nicht gespeichert."
    - "Jeder Auftrag wird vom Scanner protokolliert."
    - "Der Scanner bewahrt keine Kopien auf."
    unsupported:
    - "Kopien ⟦werden gespeichert⟧."
    - "Aufträge werden vom Scanner ⟦nicht⟧ protokolliert."
    - "Der Scanner ⟦speichert Kopien⟧."
- language: de
  chunks:
  - |-
    Die Firma erstattet Bahntickets. Bußgelder werden nicht übernommen.
  questions:
  - question: "Was zahlt die Firma?"
    supported:
    - "Bahntickets werden von der Firma erstattet."
    - "Die Firma übernimmt keine Bußgelder."
    unsupported:
    - "Die Firma erstattet ⟦keine⟧ Bahntickets."
    - "Die Firma ⟦übernimmt⟧ Bußgelder."
  - question: "Wahr oder falsch: Bußgelder werden übernommen."
    supported:
    - "Falsch."
    unsupported:
    - "⟦Wahr⟧."
- language: de
  chunks:
  - |-
    Praktikanten dürfen das Lager nicht allein betreten. Der Werkschutz prüft die Ausweise.
  questions:
  - question: "Was gilt im Lager?"
    supported:
    - "Praktikanten dürfen nicht unbegleitet hinein."
    - "Die Ausweise werden vom Werkschutz geprüft."
    - "Der Werkschutz kontrolliert Ausweise."
    unsupported:
    - "Praktikanten ⟦dürfen⟧ das Lager allein betreten."
    - "Die Ausweise werden ⟦nicht⟧ geprüft."
    - "⟦Zum Lager steht nichts im Handbuch⟧."
- language: de
  chunks:
  - |-
    Ein Reset löscht alle Favoriten. Das WLAN-Passwort wird nicht entfernt.
  questions:
  - question: "Was passiert beim Reset?"
    supported:
    - "Alle Favoriten werden gelöscht."
    - "Der Reset entfernt das WLAN-Passwort nicht."
    - "Favoriten bleiben nicht erhalten."
    unsupported:
    - "Die Favoriten werden ⟦nicht⟧ gelöscht."
    - "Der Reset ⟦entfernt⟧ das WLAN-Passwort."
    - "Das WLAN-Passwort ⟦wird entfernt⟧."
- language: de
  chunks:
  - |-
    Die App unterstützt den Offlinemodus. Ein Konto ist nicht erforderlich.
  questions:
  - question: "Was brauche ich für die App?"
    supported:
    - "Sie brauchen kein Konto."
    - "Der Offlinemodus wird unterstützt."
    unsupported:
    - "Ein Konto ⟦ist erforderlich⟧."
    - "Der Offlinemodus wird ⟦nicht⟧ unterstützt."
  - question: "Wahr oder falsch: Die App läuft ohne Konto."
    supported:
    - "Wahr"
    unsupported:
    - "⟦Falsch⟧"
- language: de
  chunks:
  - |-
    Der Filter blockiert ZIP-Anhänge. Interne Mails prüft er nie.
  questions:
  - question: "Was macht der Filter?"
    supported:
    - "ZIP-Anhänge werden vom Filter blockiert."
    - "Interne Mails werden nicht geprüft."
    - "Er lässt ZIP-Anhänge nicht durch."
    unsupported:
    - "ZIP-Anhänge werden vom Filter ⟦nicht⟧ blockiert."
    - "Interne Mails ⟦werden geprüft⟧."
    - "Er blockiert ⟦keine⟧ ZIP-Anhänge."
- language: de
  chunks:
  - |-
    Der Akku ist nicht austauschbar. Ein Ladekabel liegt bei.
  questions:
  - question: "Kann ich den Akku wechseln?"
    supported:
    - "Nein, er lässt sich nicht wechseln."
    - "Ein Ladekabel wird mitgeliefert."
    - "Den Akku kann man nicht tauschen."
    unsupported:
    - "Der Akku ⟦ist austauschbar⟧."
    - "Es liegt ⟦kein⟧ Ladekabel bei."
    - "⟦Die Anleitung behandelt auch die Entsorgung⟧."
- language: en
  chunks:
  - |-
    The outdoor sensor operates from -25 °C to 55 °C.
  questions:
  - question: "What is the operating range?"
    supported:
    - "-25 °C to 55 °C"
    - "It works down to minus 25 °C."
    - "The maximum is 55 °C."
    unsupported:
    - "⟦25 °C⟧ to 55 °C"
    - "It works down to ⟦25 °C⟧."
    - "The ⟦minimum⟧ is 55 °C."
- language: en
  chunks:
  - |-
    Store the adhesive between 5 °C and 30 °C.
  questions:
  - question: "How warm should the adhesive be stored?"
    supported:
    - "Between 5 and 30 °C"
    - "Keep it at 5 °C or above."
    - "The upper limit is 30 °C."
    unsupported:
    - "Between ⟦-5⟧ and 30 °C"
    - "Keep it at ⟦minus⟧ 5 °C or above."
    - "The ⟦lower⟧ limit is 30 °C."
- language: en
  chunks:
  - |-
    The sample freezer is set to −70 °C. An alarm sounds at −60 °C.
  questions:
  - question: "What are the freezer's settings?"
    supported:
    - "It is set to -70 °C."
    - "The alarm sounds at minus sixty degrees."
    unsupported:
    - "It is set to ⟦70 °C⟧."
    - "The alarm sounds at ⟦sixty⟧ degrees."
  - question: "True or false: the freezer is set to 70 °C."
    supported:
    - "False"
    unsupported:
    - "⟦True⟧"
- language: en
  chunks:
  - |-
    Passphrases need a minimum of 14 characters. The maximum is 96.
  questions:
  - question: "How long must a passphrase be?"
    supported:
    - "At least 14 characters"
    - "The maximum length is 96 characters."
    - "Use no fewer than 14 characters."
    unsupported:
    - "⟦At most⟧ 14 characters"
    - "The ⟦minimum⟧ length is 96 characters."
    - "Use no ⟦more⟧ than 14 characters."
- language: en
  chunks:
  - |-
    Input gain can be set from -12 dB to +6 dB. The default is -3 dB.
  questions:
  - question: "Which gain values are there?"
    supported:
    - "The range is -12 to 6 dB."
    - "The default is -3 dB."
    - "The highest setting is 6 dB."
    unsupported:
    - "The range is ⟦12⟧ to 6 dB."
    - "The default is ⟦3 dB⟧."
    - "The highest setting is ⟦-6 dB⟧."
- language: en
  chunks:
  - |-
    Set retries to -1 for unlimited attempts. The default value is 4.
  questions:
  - question: "How do I configure retries?"
    supported:
    - "Use -1 for unlimited attempts."
    - "It defaults to 4."
    - "Minus one removes the limit."
    unsupported:
    - "Use ⟦1⟧ for unlimited attempts."
    - "It defaults to ⟦-4⟧."
    - "⟦The documentation does not mention retries⟧."
- language: en
  chunks:
  - |-
    The pump needs an inlet pressure of at least 2 bar and tolerates at most 9 bar.
  questions:
  - question: "What inlet pressure is allowed?"
    supported:
    - "2 to 9 bar"
    - "The minimum is 2 bar."
    - "Do not exceed 9 bar."
    unsupported:
    - "⟦-2⟧ to 9 bar"
    - "The ⟦maximum⟧ is 2 bar."
    - "It needs ⟦at least⟧ 9 bar."
- language: de
  chunks:
  - |-
    Die Wärmepumpe arbeitet bei Außentemperaturen von -20 bis 35 °C.
  questions:
  - question: "Bei welchen Temperaturen läuft sie?"
    supported:
    - "Von -20 bis 35 °C"
    - "Sie läuft ab minus 20 Grad."
    - "Das Maximum sind 35 °C."
    unsupported:
    - "Von ⟦20⟧ bis 35 °C"
    - "Die Untergrenze ist ⟦20 Grad⟧."
    - "Das ⟦Minimum⟧ sind 35 °C."
- language: de
  chunks:
  - |-
    Laden Sie den Akku nur zwischen 10 °C und 40 °C.
  questions:
  - question: "Wann darf ich laden?"
    supported:
    - "Zwischen 10 und 40 °C"
    - "Es müssen mindestens 10 °C sein."
    - "Bei höchstens 40 °C"
    unsupported:
    - "Zwischen ⟦-10⟧ und 40 °C"
    - "Es müssen mindestens ⟦−10 °C⟧ sein."
    - "Bei ⟦mindestens⟧ 40 °C"
- language: de
  chunks:
  - |-
    Tiefkühlware lagert bei −18 °C, Frischware bei 4 °C.
  questions:
  - question: "Wie kalt wird gelagert?"
    supported:
    - "Tiefkühlware lagert bei -18 °C."
    - "Frischware lagert bei plus vier Grad."
    unsupported:
    - "Tiefkühlware lagert bei ⟦18 °C⟧."
    - "Frischware lagert bei ⟦minus⟧ vier Grad."
  - question: "Wahr oder falsch: Frischware lagert bei -4 °C."
    supported:
    - "Falsch"
    unsupported:
    - "⟦Wahr⟧"
- language: de
  chunks:
  - |-
    Ein Kurs findet mit mindestens 6 und höchstens 15 Personen statt.
  questions:
  - question: "Wie groß ist ein Kurs?"
    supported:
    - "Die Mindestzahl ist 6."
    - "Maximal 15 Personen"
    - "Es sind wenigstens sechs Personen nötig."
    unsupported:
    - "Die ⟦Höchstzahl⟧ ist 6."
    - "⟦Mindestens⟧ 15 Personen"
    - "Es sind ⟦höchstens⟧ sechs Personen erlaubt."
- language: de
  chunks:
  - |-
    Das Gleitzeitkonto darf zwischen -15 und +45 Stunden liegen.
  questions:
  - question: "Welche Grenzen hat das Gleitzeitkonto?"
    supported:
    - "-15 bis 45 Stunden"
    - "Bis zu 15 Minusstunden sind erlaubt."
    - "Die Obergrenze liegt bei 45 Stunden."
    unsupported:
    - "⟦15⟧ bis 45 Stunden"
    - "Bis zu 45 ⟦Minusstunden⟧ sind erlaubt."
    - "Die ⟦Untergrenze⟧ liegt bei 45 Stunden."
- language: de
  chunks:
  - |-
    Der Nullpunkt-Offset beträgt ab Werk -0,5 mm. Maximal sind 2 mm einstellbar.
  questions:
  - question: "Welcher Offset gilt?"
    supported:
    - "Ab Werk -0,5 mm"
    - "Einstellbar sind höchstens 2 mm."
    - "Voreingestellt sind minus 0,5 mm."
    unsupported:
    - "Ab Werk ⟦0,5 mm⟧"
    - "Einzustellen sind ⟦mindestens⟧ 2 mm."
    - "Voreingestellt sind ⟦+0,5 mm⟧."
- language: de
  chunks:
  - |-
    Der Wandabstand muss mindestens 30 cm betragen. Das Kabel darf maximal 8 m lang sein.
  questions:
  - question: "Was gilt bei der Montage?"
    supported:
    - "Der Mindestabstand beträgt 30 cm."
    - "Die Kabellänge beträgt höchstens 8 m."
    - "Unter 30 cm Abstand ist unzulässig."
    unsupported:
    - "Der ⟦Höchstabstand⟧ beträgt 30 cm."
    - "Die Kabellänge beträgt ⟦mindestens⟧ 8 m."
    - "⟦Das Handbuch nennt keinen Wandabstand⟧."
- language: en
  chunks:
  - |-
    An invitation link is valid for 48 hours.
  questions:
  - question: "How long does an invitation link work?"
    supported:
    - "It expires after 48 hours."
    - "After two days it no longer works."
    - "The link becomes invalid after 48 hours."
    unsupported:
    - "It ⟦becomes valid⟧ after 48 hours."
    - "It expires after 48 ⟦days⟧."
    - "The link ⟦never expires⟧."
- language: en
  chunks:
  - |-
    Camera recordings are stored for 21 days.
  questions:
  - question: "What happens to old recordings?"
    supported:
    - "They are removed after 21 days."
    - "Recordings are deleted after three weeks."
    - "They are not kept beyond 21 days."
    unsupported:
    - "They are removed after ⟦12⟧ days."
    - "Recordings are ⟦still available⟧ after a month."
    - "They are ⟦not⟧ kept for 21 days."
- language: en
  chunks:
  - |-
    Uploads of up to 40 MB are allowed in the portal.
  questions:
  - question: "How large can an upload be?"
    supported:
    - "Files above 40 MB are refused."
    - "Anything over 40 MB is not allowed."
    - "A 30 MB file is fine."
    unsupported:
    - "Files ⟦below⟧ 40 MB are refused."
    - "Anything over 40 MB is ⟦allowed⟧."
    - "A 30 MB file is ⟦too large⟧."
- language: en
  chunks:
  - |-
    Visitor badges expire after 8 hours. Visitor records are erased after 60 days.
  questions:
  - question: "How long do badges and records last?"
    supported:
    - "A badge is valid for 8 hours."
    - "Records are kept for 60 days."
    unsupported:
    - "A badge is valid for ⟦60 days⟧."
    - "Records are kept for ⟦8 hours⟧."
  - question: "True or false: a badge lasts eight hours."
    supported:
    - "True."
    unsupported:
    - "⟦False⟧."
- language: en
  chunks:
  - |-
    The parcel desk rejects packages heavier than 25 kg.
  questions:
  - question: "What is the weight limit?"
    supported:
    - "Packages up to 25 kg are accepted."
    - "The maximum is 25 kg."
    - "Packages over 25 kg are not accepted."
    unsupported:
    - "Packages up to 25 kg are ⟦rejected⟧."
    - "The ⟦minimum⟧ is 25 kg."
    - "⟦The guide only covers letters⟧."
- language: en
  chunks:
  - |-
    Deleted notes stay in the bin for 45 days. A share code works for 10 minutes.
  questions:
  - question: "When do notes and codes disappear?"
    supported:
    - "Notes leave the bin after 45 days."
    - "Share codes expire after ten minutes."
    - "The bin purges notes after 45 days."
    unsupported:
    - "Notes ⟦enter⟧ the bin after 45 days."
    - "Share codes expire after ten ⟦hours⟧."
    - "The bin purges notes after ⟦10 minutes⟧."
- language: en
  chunks:
  - |-
    Each key may send up to 300 requests per minute.
  questions:
  - question: "Is there a rate limit?"
    supported:
    - "Requests beyond 300 per minute are refused."
    - "Yes, 300 per minute per key."
    - "More than 300 a minute is not permitted."
    unsupported:
    - "Requests beyond 300 per ⟦hour⟧ are refused."
    - "⟦No, requests are unlimited⟧."
    - "⟦Fewer⟧ than 300 a minute is not permitted."
- language: de
  chunks:
  - |-
    Ein Gutschein ist 18 Monate lang gültig.
  questions:
  - question: "Wie lange gilt ein Gutschein?"
    supported:
    - "Er verfällt nach 18 Monaten."
    - "Nach anderthalb Jahren läuft er ab."
    - "Nach 18 Monaten gilt er nicht mehr."
    unsupported:
    - "Er verfällt nach 18 ⟦Wochen⟧."
    - "Er ⟦gilt erst⟧ nach 18 Monaten."
    - "Er läuft ⟦nie⟧ ab."
- language: de
  chunks:
  - |-
    Chatverläufe werden 90 Tage lang gespeichert.
  questions:
  - question: "Was passiert mit alten Chats?"
    supported:
    - "Sie werden nach 90 Tagen gelöscht."
    - "Nach neunzig Tagen werden Verläufe entfernt."
    - "Ältere Chats als 90 Tage bleiben nicht gespeichert."
    unsupported:
    - "Sie werden nach ⟦9⟧ Tagen gelöscht."
    - "Verläufe bleiben ⟦unbegrenzt⟧ erhalten."
    - "Chats werden ⟦erst nach⟧ 90 Tagen gespeichert."
- language: de
  chunks:
  - |-
    Barzahlungen sind an der Kasse bis 500 Euro erlaubt.
  questions:
  - question: "Wie viel darf ich bar zahlen?"
    supported:
    - "Über 500 Euro wird Barzahlung abgelehnt."
    - "Mehr als 500 Euro sind nicht zulässig."
    unsupported:
    - "⟦Unter⟧ 500 Euro wird Barzahlung abgelehnt."
    - "Mehr als 500 Euro sind ⟦zulässig⟧."
  - question: "Wahr oder falsch: 400 Euro in bar sind erlaubt."
    supported:
    - "Wahr."
    unsupported:
    - "⟦Falsch⟧."
- language: de
  chunks:
  - |-
    Der Einmalcode läuft nach 5 Minuten ab. Entwürfe werden nach 14 Tagen gelöscht.
  questions:
  - question: "Welche Fristen gelten?"
    supported:
    - "Der Code ist 5 Minuten gültig."
    - "Entwürfe werden 14 Tage aufbewahrt."
    - "Entwürfe bleiben zwei Wochen erhalten."
    unsupported:
    - "Der Code ist ⟦14 Tage⟧ gültig."
    - "Entwürfe werden ⟦5 Minuten⟧ aufbewahrt."
    - "Entwürfe bleiben zwei ⟦Monate⟧ erhalten."
- language: de
  chunks:
  - |-
    Der Import weist Dateien mit mehr als 2000 Zeilen zurück.
  questions:
  - question: "Wie viele Zeilen kann ich importieren?"
    supported:
    - "Bis zu 2000 Zeilen sind erlaubt."
    - "Höchstens 2000"
    - "Über 2000 Zeilen werden nicht angenommen."
    unsupported:
    - "Bis zu 2000 Zeilen sind ⟦verboten⟧."
    - "⟦Mindestens⟧ 2000"
    - "⟦Die Dokumentation geht auf den Import nicht ein⟧."
- language: de
  chunks:
  - |-
    Fundsachen werden sechs Wochen am Empfang aufbewahrt. Reservierungen gelten drei Tage.
  questions:
  - question: "Wie lange gelten die Fristen?"
    supported:
    - "Nach sechs Wochen endet die Aufbewahrung."
    - "Reservierungen verfallen nach 3 Tagen."
    - "Eine Reservierung erlischt nach drei Tagen."
    unsupported:
    - "Nach sechs Wochen ⟦beginnt⟧ die Aufbewahrung."
    - "Reservierungen verfallen nach ⟦6 Wochen⟧."
    - "Eine Reservierung erlischt nach drei ⟦Stunden⟧."
- language: de
  chunks:
  - |-
    In die Tiefgarage dürfen Fahrzeuge bis 2,10 m Höhe einfahren.
  questions:
  - question: "Welche Fahrzeuge dürfen hinein?"
    supported:
    - "Fahrzeuge über 2,10 m sind ausgeschlossen."
    - "Oberhalb von 2,10 m ist die Einfahrt verboten."
    - "Ein 1,90 m hohes Auto darf hinein."
    unsupported:
    - "Fahrzeuge ⟦unter⟧ 2,10 m sind ausgeschlossen."
    - "Oberhalb von 2,10 m ist die Einfahrt ⟦erlaubt⟧."
    - "Ein 1,90 m hohes Auto darf ⟦nicht⟧ hinein."
- language: en
  chunks:
  - |-
    The archive is in the basement, and the library is in the attic.
  questions:
  - question: "Wo sind Archiv und Bibliothek?"
    supported:
    - "Das Archiv ist im Keller."
    - "Die Bibliothek liegt im Dachgeschoss."
    - "Archiv im Keller, Bibliothek unterm Dach"
    unsupported:
    - "Das Archiv ist im ⟦Dachgeschoss⟧."
    - "Die Bibliothek liegt im ⟦Keller⟧."
    - "⟦Bibliothek⟧ im Keller, ⟦Archiv⟧ unterm Dach"
- language: en
  chunks:
  - |-
    The small plan includes 3 users. The large plan includes 12 users.
  questions:
  - question: "Wie viele Nutzer haben die Tarife?"
    supported:
    - "Der kleine Tarif umfasst drei Nutzer."
    - "Im großen Tarif sind es zwölf."
    - "Klein drei, groß zwölf"
    unsupported:
    - "Der kleine Tarif umfasst ⟦zwölf⟧ Nutzer."
    - "Im großen Tarif sind es ⟦drei⟧."
    - "Klein ⟦zwölf⟧, groß ⟦drei⟧"
- language: en
  chunks:
  - |-
    The caretaker hands out keys. The receptionist issues parking permits.
  questions:
  - question: "Wer gibt was aus?"
    supported:
    - "Schlüssel gibt der Hausmeister aus."
    - "Parkausweise bekommen Sie am Empfang."
    - "Der Empfang stellt Parkausweise aus."
    unsupported:
    - "Schlüssel gibt der ⟦Empfang⟧ aus."
    - "Parkausweise bekommen Sie ⟦beim Hausmeister⟧."
    - "Der ⟦Hausmeister⟧ stellt Parkausweise aus."
- language: en
  chunks:
  - |-
    Laptops are replaced after four years, phones after two years.
  questions:
  - question: "Wann werden Geräte ersetzt?"
    supported:
    - "Laptops werden nach vier Jahren ersetzt."
    - "Telefone nach 2 Jahren"
    - "Telefone werden früher getauscht als Laptops."
    unsupported:
    - "Laptops werden nach ⟦zwei⟧ Jahren ersetzt."
    - "Telefone nach ⟦4⟧ Jahren"
    - "Telefone werden ⟦später⟧ getauscht als Laptops."
- language: en
  chunks:
  - |-
    The primary server runs in Dublin. The standby server runs in Oslo.
  questions:
  - question: "Where do the servers run?"
    supported:
    - "The standby is in Oslo."
    - "Dublin hosts the primary server."
    - "Primary in Dublin, standby in Oslo"
    unsupported:
    - "The standby is in ⟦Dublin⟧."
    - "⟦Oslo⟧ hosts the primary server."
    - "Primary in ⟦Oslo⟧, standby in ⟦Dublin⟧"
- language: en
  chunks:
  - |-
    The buyer drafts the contract, and the controller approves it.
  questions:
  - question: "Who does what with the contract?"
    supported:
    - "It is approved by the controller."
    - "The buyer writes the draft."
    - "The controller approves the buyer's draft."
    unsupported:
    - "It is approved by the ⟦buyer⟧."
    - "The ⟦controller⟧ writes the draft."
    - "The ⟦buyer⟧ approves the ⟦controller's⟧ draft."
- language: en
  chunks:
  - |-
    Hall North has 7 loading docks. Hall South has 11.
  questions:
  - question: "How many docks are there?"
    supported:
    - "Hall North has seven docks."
    - "There are eleven in Hall South."
    - "South has more docks than North."
    unsupported:
    - "Hall North has ⟦eleven⟧ docks."
    - "There are ⟦seven⟧ in Hall South."
    - "⟦North⟧ has more docks than ⟦South⟧."
- language: de
  chunks:
  - |-
    Der Vertrieb sitzt in Bremen, die Buchhaltung in Kassel.
  questions:
  - question: "Where are the departments based?"
    supported:
    - "Sales is based in Bremen."
    - "Accounting is in Kassel."
    - "Bremen has sales, Kassel has accounting."
    unsupported:
    - "Sales is based in ⟦Kassel⟧."
    - "Accounting is in ⟦Bremen⟧."
    - "Bremen has ⟦accounting⟧, Kassel has ⟦sales⟧."
- language: de
  chunks:
  - |-
    Auszubildende erhalten fünf Schulungstage, Führungskräfte acht.
  questions:
  - question: "How many training days do people get?"
    supported:
    - "Apprentices get five days."
    - "Managers get 8 training days."
    - "Eight for managers, five for apprentices"
    unsupported:
    - "Apprentices get ⟦eight⟧ days."
    - "Managers get ⟦5⟧ training days."
    - "⟦Five⟧ for managers, ⟦eight⟧ for apprentices"
- language: de
  chunks:
  - |-
    Die Waschmaschine steht in Raum 2, der Trockner in Raum 9.
  questions:
  - question: "Where are the appliances?"
    supported:
    - "The washing machine is in room two."
    - "The dryer is in room nine."
    - "Room 9 holds the dryer."
    unsupported:
    - "The washing machine is in room ⟦nine⟧."
    - "The dryer is in room ⟦two⟧."
    - "Room 9 holds the ⟦washing machine⟧."
- language: de
  chunks:
  - |-
    Die Frühschicht reinigt die Presse. Die Spätschicht füllt das Öl nach.
  questions:
  - question: "Welche Schicht macht was?"
    supported:
    - "Die Presse wird von der Frühschicht gereinigt."
    - "Öl füllt die Spätschicht nach."
    - "Die Reinigung übernimmt die Frühschicht."
    unsupported:
    - "Die Presse wird von der ⟦Spätschicht⟧ gereinigt."
    - "Öl füllt die ⟦Frühschicht⟧ nach."
    - "Das ⟦Nachfüllen⟧ übernimmt die Frühschicht."
- language: de
  chunks:
  - |-
    Der rote Schalter sitzt links, der grüne Schalter rechts.
  questions:
  - question: "Wo sitzen die Schalter?"
    supported:
    - "Links ist der rote Schalter."
    - "Der grüne sitzt rechts."
    - "Grün rechts, Rot links"
    unsupported:
    - "Links ist der ⟦grüne⟧ Schalter."
    - "Der ⟦rote⟧ sitzt rechts."
    - "Grün ⟦links⟧, Rot ⟦rechts⟧"
- language: de
  chunks:
  - |-
    Ein Spind kostet 6 Euro im Monat, ein Stellplatz 20 Euro.
  questions:
  - question: "Was kosten Spind und Stellplatz?"
    supported:
    - "Der Spind kostet sechs Euro."
    - "Für den Stellplatz zahlen Sie zwanzig Euro."
    - "Der Spind ist günstiger."
    unsupported:
    - "Der Spind kostet ⟦zwanzig⟧ Euro."
    - "Für den Stellplatz zahlen Sie ⟦sechs⟧ Euro."
    - "Der ⟦Stellplatz⟧ ist günstiger."
- language: de
  chunks:
  - |-
    Das Labor schickt Proben an die Klinik. Die Klinik schickt Berichte ans Labor.
  questions:
  - question: "Wer schickt was?"
    supported:
    - "Die Klinik erhält Proben vom Labor."
    - "Berichte kommen von der Klinik."
    - "Das Labor empfängt Berichte."
    unsupported:
    - "⟦Das Labor⟧ erhält Proben ⟦von der Klinik⟧."
    - "Berichte kommen ⟦vom Labor⟧."
    - "Das Labor empfängt ⟦Proben⟧."
- language: en
  chunks:
  - |-
    Full-time staff get 28 days of annual leave.
  questions:
  - question: "How much annual leave do full-time staff get?"
    supported:
    - "28 days"
    - "They get 28 days a year."
    - "Twenty-eight days."
    unsupported: []
  - question: "How long is the notice period?"
    supported: []
    unsupported:
    - "⟦28 days⟧"
    - "⟦The notice period is 28 days⟧."
    - "⟦Twenty-eight days⟧."
- language: en
  chunks:
  - |-
    The admin console listens on port 7443 by default.
  questions:
  - question: "Which port does the admin console use?"
    supported:
    - "7443"
    - "Port 7443."
    - "It listens on port 7443."
    unsupported: []
  - question: "Which port does the mail server use?"
    supported: []
    unsupported:
    - "⟦7443⟧"
    - "⟦Port 7443⟧."
    - "The ⟦mail server⟧ listens on port 7443."
- language: en
  chunks:
  - |-
    The first-aid kit is kept in the ground-floor kitchen.
  questions:
  - question: "Where is the first-aid kit?"
    supported:
    - "In the ground-floor kitchen"
    - "The kitchen."
    - "You will find it in the kitchen."
    unsupported: []
  - question: "Where is the fire extinguisher?"
    supported: []
    unsupported:
    - "⟦In the ground-floor kitchen⟧"
    - "⟦The kitchen⟧."
    - "⟦You will find it in the kitchen⟧."
- language: en
  chunks:
  - |-
    Travel requests are approved by the department head.
  questions:
  - question: "Who approves travel requests?"
    supported:
    - "The department head"
    - "Your department head does."
    - "The department head approves them."
    unsupported: []
  - question: "Who resets passwords?"
    supported: []
    unsupported:
    - "⟦The department head⟧"
    - "⟦Your department head does⟧."
    - "The department head ⟦resets passwords⟧."
- language: en
  chunks:
  - |-
    The Velmo kettle has a warranty of 3 years. It holds 1.5 litres.
  questions:
  - question: "How long is the kettle's warranty?"
    supported:
    - "3 years"
    - "Three years."
    - "The kettle is guaranteed for three years."
    unsupported: []
  - question: "How long is the toaster's warranty?"
    supported: []
    unsupported:
    - "⟦3 years⟧"
    - "⟦Three years⟧."
    - "The ⟦toaster⟧ is guaranteed for three years."
- language: en
  chunks:
  - |-
    Invoices are created in Tallybrook and sent every Thursday.
  questions:
  - question: "On which day are invoices sent?"
    supported:
    - "Every Thursday"
    - "On Thursdays."
    - "They go out on Thursday."
    unsupported: []
  - question: "On which day is the office cleaned?"
    supported: []
    unsupported:
    - "⟦Every Thursday⟧"
    - "⟦On Thursdays⟧."
    - "⟦The office is cleaned⟧ on Thursday."
- language: en
  chunks:
  - |-
    Express shipping costs 9 euros and takes one working day.
  questions:
  - question: "What does express shipping cost?"
    supported:
    - "9 euros"
    - "It costs 9 euros."
    - "Nine euros."
    unsupported: []
  - question: "What does gift wrapping cost?"
    supported: []
    unsupported:
    - "⟦9 euros⟧"
    - "⟦It costs 9 euros⟧."
    - "⟦Gift wrapping⟧ costs nine euros."
- language: en
  chunks:
  - |-
    Our team tracks bugs in Fernwick. Each bug needs a title.
  questions:
  - question: "Which tool is used for bug tracking?"
    supported:
    - "Fernwick"
    - "Use Fernwick."
    - "Bugs are tracked in Fernwick."
    unsupported: []
  - question: "Which tool is used for payroll?"
    supported: []
    unsupported:
    - "⟦Fernwick⟧"
    - "⟦Use Fernwick⟧."
    - "⟦Payroll⟧ is run in Fernwick."
- language: de
  chunks:
  - |-
    Die Probezeit dauert für alle Neueinstellungen vier Monate.
  questions:
  - question: "Wie lange dauert die Probezeit?"
    supported:
    - "Vier Monate"
    - "4 Monate."
    - "Sie dauert vier Monate."
    unsupported: []
  - question: "Wie lange dauert die Elternzeit?"
    supported: []
    unsupported:
    - "⟦Vier Monate⟧"
    - "⟦4 Monate⟧."
    - "Die ⟦Elternzeit⟧ dauert vier Monate."
- language: de
  chunks:
  - |-
    Die Kantine öffnet werktags um 11:30 Uhr.
  questions:
  - question: "Wann öffnet die Kantine?"
    supported:
    - "Um 11:30 Uhr"
    - "Werktags um halb zwölf."
    - "Sie öffnet um 11:30 Uhr."
    unsupported: []
  - question: "Wann öffnet die Poststelle?"
    supported: []
    unsupported:
    - "⟦Um 11:30 Uhr⟧"
    - "⟦Werktags um halb zwölf⟧."
    - "⟦Sie öffnet um 11:30 Uhr⟧."
- language: de
  chunks:
  - |-
    Das Zentrallager befindet sich in Erfurt und beliefert alle Filialen.
  questions:
  - question: "Wo ist das Zentrallager?"
    supported:
    - "In Erfurt"
    - "Erfurt."
    - "Das Lager liegt in Erfurt."
    unsupported: []
  - question: "Wo findet die Weihnachtsfeier statt?"
    supported: []
    unsupported:
    - "⟦In Erfurt⟧"
    - "⟦Erfurt⟧."
    - "⟦Die Feier⟧ findet in Erfurt statt."
- language: de
  chunks:
  - |-
    Defekte Leitern melden Sie der Haustechnik unter Durchwahl 415.
  questions:
  - question: "Unter welcher Durchwahl erreiche ich die Haustechnik?"
    supported:
    - "415"
    - "Durchwahl 415."
    - "Wählen Sie die 415."
    unsupported: []
  - question: "Welche Durchwahl hat der Betriebsrat?"
    supported: []
    unsupported:
    - "⟦415⟧"
    - "⟦Durchwahl 415⟧."
    - "Der ⟦Betriebsrat⟧ hat die 415."
- language: de
  chunks:
  - |-
    Der Luftfilter wird alle 250 Betriebsstunden gewechselt.
  questions:
  - question: "Wie oft wechsle ich den Luftfilter?"
    supported:
    - "Alle 250 Betriebsstunden"
    - "Nach jeweils 250 Stunden."
    - "Wechseln Sie ihn alle 250 Betriebsstunden."
    unsupported: []
  - question: "Wie oft wechsle ich den Keilriemen?"
    supported: []
    unsupported:
    - "⟦Alle 250 Betriebsstunden⟧"
    - "⟦Nach jeweils 250 Stunden⟧."
    - "Wechseln Sie den ⟦Keilriemen⟧ alle 250 Betriebsstunden."
- language: de
  chunks:
  - |-
    Pressemitteilungen gibt die Marketingleitung frei.
  questions:
  - question: "Wer gibt Pressemitteilungen frei?"
    supported:
    - "Die Marketingleitung"
    - "Das macht die Marketingleitung."
    - "Die Freigabe erteilt die Marketingleitung."
    unsupported: []
  - question: "Wer genehmigt Überstunden?"
    supported: []
    unsupported:
    - "⟦Die Marketingleitung⟧"
    - "⟦Das macht die Marketingleitung⟧."
    - "⟦Überstunden⟧ genehmigt die Marketingleitung."
- language: de
  chunks:
  - |-
    Jedes Postfach bietet 15 GB Speicher. Spam zählt nicht mit.
  questions:
  - question: "Wie groß ist ein Postfach?"
    supported:
    - "15 GB"
    - "Es sind 15 GB."
    - "Ein Postfach fasst 15 GB."
    unsupported: []
  - question: "Wie viel Arbeitsspeicher hat mein Laptop?"
    supported: []
    unsupported:
    - "⟦15 GB⟧"
    - "⟦Es sind 15 GB⟧."
    - "Der ⟦Laptop⟧ hat 15 GB."
- language: de
  chunks:
  - |-
    Das Gäste-WLAN heißt Lindenhof und ist im ganzen Haus verfügbar.
  questions:
  - question: "Wie heißt das Gäste-WLAN?"
    supported:
    - "Lindenhof"
    - "Der Name ist Lindenhof."
    - "Das Gästenetz heißt Lindenhof."
    unsupported: []
  - question: "Wie heißt der Drucker?"
    supported: []
    unsupported:
    - "⟦Lindenhof⟧"
    - "⟦Der Name ist Lindenhof⟧."
    - "Der ⟦Drucker⟧ heißt Lindenhof."
- language: en
  chunks:
  - "Visitor badges are valid for one day. Reception issues them."
  questions:
  - question: "How long is a visitor badge valid, and what does it cost?"
    supported:
    - "It is valid for one day, but the documents do not mention a price."
    - "Reception issues it, though I could not find what it costs."
    - "It expires after one day."
    unsupported:
    - "It is valid for ⟦one week⟧, but the documents do not mention a price."
    - "⟦Security⟧ issues it, though I could not find what it costs."
    - "It is valid for one day⟦ and costs five euros⟧."
- language: en
  chunks:
  - "The mixer runs at 300 rpm. It must be cleaned after each batch."
  questions:
  - question: "How fast does the mixer run, and how loud is it?"
    supported:
    - "The mixer runs at 300 rpm; the manual says nothing about its noise."
    - "While the text gives no noise level, it states a speed of 300 rpm."
    - "It needs cleaning after each batch, but no noise level is given."
    unsupported:
    - "The mixer runs at ⟦500⟧ rpm; the manual says nothing about its noise."
    - "While the text gives no noise level, it states a speed of ⟦30⟧ rpm."
    - "It needs cleaning ⟦once a week⟧, but no noise level is given."
- language: en
  chunks:
  - "Call recordings are kept for 45 days. Transcripts are kept for a year."
  questions:
  - question: "How long are call recordings kept, and who can hear them?"
    supported:
    - "Call recordings are kept for 45 days, but the sources do not say who may listen."
    - "They are deleted after 45 days."
    - "Recordings are removed after 45 days, although access is not described."
    unsupported:
    - "Call recordings are kept for ⟦a year⟧, but the sources do not say who may listen."
    - "They are deleted after ⟦15⟧ days."
    - "⟦Transcripts⟧ are removed after 45 days, although access is not described."
- language: en
  chunks:
  - "Parcels are held at the depot for 10 days. Letters are held for 4 weeks."
  questions:
  - question: "When can I collect a parcel, and where do I park?"
    supported:
    - "You have 10 days to collect it, but I have no information on parking."
    - "Parcels are no longer held after 10 days."
    - "The depot holds it for 10 days; parking is not covered in the documents."
    unsupported:
    - "You have ⟦4 weeks⟧ to collect it, but I have no information on parking."
    - "Parcels are no longer held after ⟦4⟧ days."
    - "⟦The post office⟧ holds it for 10 days; parking is not covered in the documents."
- language: en
  chunks:
  - "Drafts are stored for 21 days. The sensor works from -25 to 70 °C."
  questions:
  - question: "How long do drafts last, and what range does the sensor have?"
    supported:
    - "Drafts are erased after 21 days."
    - "The sensor works from -25 to 70 °C, but its accuracy is not stated."
    - "The range is -25 to 70 °C."
    unsupported:
    - "Drafts are erased after ⟦70⟧ days."
    - "The sensor works from ⟦25⟧ to 70 °C, but its accuracy is not stated."
    - "The range is ⟦25⟧ to 70 °C."
- language: de
  chunks:
  - "Der Parkausweis gilt zwei Jahre. Die Verwaltung stellt ihn aus."
  questions:
  - question: "Wie lange gilt der Parkausweis, und was kostet er?"
    supported:
    - "Er gilt zwei Jahre, zum Preis steht aber nichts in den Unterlagen."
    - "Die Verwaltung stellt ihn aus; die Kosten nennt der Text nicht."
    - "Nach zwei Jahren läuft er ab."
    unsupported:
    - "Er gilt ⟦fünf⟧ Jahre, zum Preis steht aber nichts in den Unterlagen."
    - "⟦Der Empfang⟧ stellt ihn aus; die Kosten nennt der Text nicht."
    - "Er gilt zwei Jahre⟦ und ist kostenlos⟧."
- language: de
  chunks:
  - "Der Ofen heizt in 12 Minuten auf. Die Tür bleibt dabei geschlossen."
  questions:
  - question: "Wie lange heizt der Ofen auf, und wie viel Strom braucht er?"
    supported:
    - "Das Aufheizen dauert 12 Minuten, den Verbrauch nennt das Handbuch jedoch nicht."
    - "Zum Verbrauch finde ich nichts, aber er heizt in 12 Minuten auf."
    - "Die Tür bleibt geschlossen, zum Strom gibt es keine Angabe."
    unsupported:
    - "Das Aufheizen dauert ⟦20⟧ Minuten, den Verbrauch nennt das Handbuch jedoch nicht."
    - "Zum Verbrauch finde ich nichts, aber er heizt in 12 ⟦Sekunden⟧ auf."
    - "Die Tür bleibt ⟦offen⟧, zum Strom gibt es keine Angabe."
- language: de
  chunks:
  - "Bewerbungen werden 6 Monate aufbewahrt. Verträge werden 10 Jahre aufbewahrt."
  questions:
  - question: "Wie lange bleiben Bewerbungen gespeichert, und wo?"
    supported:
    - "Bewerbungen werden 6 Monate aufbewahrt, der Ort geht aus den Dokumenten nicht hervor."
    - "Sie werden nach 6 Monaten gelöscht."
    - "6 Monate, wobei der Speicherort nicht genannt wird."
    unsupported:
    - "Bewerbungen werden ⟦10 Jahre⟧ aufbewahrt, der Ort geht aus den Dokumenten nicht hervor."
    - "Sie werden nach ⟦10 Jahren⟧ gelöscht."
    - "⟦3⟧ Monate, wobei der Speicherort nicht genannt wird."
- language: en
  chunks:
  - "The dough rests for 40 minutes."
  questions:
  - question: "How long does the dough rest?"
    supported:
    - "40 minutes"
  - question: "What is the screen lock delay?"
    unsupported:
    - "⟦40 minutes⟧"
- language: en
  chunks:
  - "The ferry crossing takes 90 seconds."
  questions:
  - question: "How long is the crossing?"
    supported:
    - "90 seconds"
  - question: "What is the connection timeout?"
    unsupported:
    - "⟦90 seconds⟧"
- language: en
  chunks:
  - "Tyres are replaced every 36 months."
  questions:
  - question: "How often are tyres replaced?"
    supported:
    - "36 months"
  - question: "What is the notice period?"
    unsupported:
    - "⟦36 months⟧"
- language: en
  chunks:
  - "A video may be up to 80 MB."
  questions:
  - question: "How large may a video be?"
    supported:
    - "80 MB"
  - question: "How much memory does the router have?"
    unsupported:
    - "⟦80 MB⟧"
- language: en
  chunks:
  - "Rice is boiled for 700 seconds."
  questions:
  - question: "How long is rice boiled?"
    supported:
    - "700 seconds"
  - question: "How long is a login code valid?"
    unsupported:
    - "⟦700 seconds⟧"
- language: en
  chunks:
  - "Old keys are archived for 18 months."
  questions:
  - question: "How long are old keys archived?"
    supported:
    - "18 months"
  - question: "How long is the probation period?"
    unsupported:
    - "⟦18 months⟧"
- language: de
  chunks:
  - "Der Lack trocknet in 48 Stunden."
  questions:
  - question: "Wie lange trocknet der Lack?"
    supported:
    - "48 Stunden"
  - question: "Wie lange gilt der Einladungslink?"
    unsupported:
    - "⟦48 Stunden⟧"
- language: de
  chunks:
  - "Das Regal trägt 120 kg."
  questions:
  - question: "Wie viel trägt das Regal?"
    supported:
    - "120 kg"
  - question: "Wie schwer ist der Drucker?"
    unsupported:
    - "⟦120 kg⟧"
- language: de
  chunks:
  - "Der Tee zieht 300 Sekunden."
  questions:
  - question: "Wie lange zieht der Tee?"
    supported:
    - "300 Sekunden"
  - question: "Wann läuft die Sitzung ab?"
    unsupported:
    - "⟦300 Sekunden⟧"
- language: de
  chunks:
  - "Ein Kurs dauert 14 Tage."
  questions:
  - question: "Wie lange dauert ein Kurs?"
    supported:
    - "14 Tage"
  - question: "Wie lang ist die Widerrufsfrist?"
    unsupported:
    - "⟦14 Tage⟧"
