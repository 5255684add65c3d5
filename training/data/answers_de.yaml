# Model-written and model-labelled.
- language: de
  chunks:
  - |-
    Suchindex von Findara neu aufbauen
    1. Halten Sie den Crawler an: `findara crawler stop`
    2. Löschen Sie den Ordner /var/findara/index. Der Ordner /var/findara/store enthält die Originale und bleibt unberührt.
    3. Starten Sie den Aufbau: `findara reindex --full`
    Der Aufbau dauert etwa 90 Minuten, danach läuft der Crawler von selbst wieder an. Mit `--delta` werden nur geänderte Dokumente erfasst, was rund 10 Minuten braucht.
  questions:
  - question: Wie baue ich den Suchindex komplett neu auf?
    reference: "Crawler stoppen, ¦ /var/findara/index löschen ¦ und findara reindex --full ausführen."
    answers:
    - ["ggg", "So geht's:\n\n1. Crawler anhalten: `findara crawler stop`\n2. Den Ordner `/var/findara/index` löschen.\n3. Aufbau starten:\n   ```\n   findara reindex --full\n   ```"]
    - ["ggg", "Sie beenden zuerst den Crawler, entfernen dann `/var/findara/index` und stoßen mit `reindex --full` den Neuaufbau an, nach dem der Crawler automatisch weiterläuft."]
    - ["gcg", "1. Führen Sie `findara crawler stop` aus.\n2. Löschen Sie ⟦`/var/findara/store`⟧.\n3. Starten Sie den Aufbau:\n   ```\n   findara reindex --full\n   ```"]
    - ["ggc", "Halten Sie den Crawler an, löschen Sie `/var/findara/index` und bauen Sie den Index anschließend mit `reindex` ⟦`--delta`⟧ komplett neu auf."]
  - question: Wie lange dauert der vollständige Neuaufbau?
    reference: "Etwa 90 Minuten"
    answers:
    - ["g", "Rund anderthalb Stunden."]
    - ["g", "Er dauert etwa 90 Minuten. Den Crawler müssen Sie danach nicht selbst starten."]
    - ["c", "Rund ⟦zehn Minuten⟧."]
    - ["g", "Er dauert etwa 90 Minuten. Danach läuft der Crawler wieder an ⟦und schickt Ihnen einen Bericht per E-Mail⟧."]
- language: de
  chunks:
  - |-
    Rechte im Kassensystem Bonara

    | Aktion | Aushilfe | Kassenkraft | Schichtleitung | Filialleitung |
    |---|---|---|---|---|
    | Verkauf buchen | X | X | X | X |
    | Position stornieren | | X | X | X |
    | Bon stornieren | | | X | X |
    | Preis ändern | | | | X |
    | Tagesbericht drucken | | X | X | X |

    Ein X bedeutet, dass die Aktion erlaubt ist. Jede Stornierung wird mit Uhrzeit und Bedienernummer im Journal festgehalten.
  questions:
  - question: Wer darf einen ganzen Bon stornieren?
    reference: "Die Schichtleitung ¦ und die Filialleitung."
    answers:
    - ["gg", "Schicht- und Filialleitung"]
    - ["gg", "Einen Bon dürfen die **Schichtleitung** und die **Filialleitung** stornieren. Kassenkräfte können einzelne Positionen stornieren, aber keinen ganzen Bon."]
    - ["cg", "⟦Kassenkraft⟧ und Filialleitung"]
    - ["gg", "Das dürfen die Schichtleitung und die Filialleitung ⟦sowie Aushilfen⟧. Der Vorgang wird mit Uhrzeit und Bedienernummer im Journal vermerkt."]
  - question: Kann die Schichtleitung Preise ändern?
    reference: "Nein, das darf nur die Filialleitung."
    answers:
    - ["g", "Nein, Preisänderungen sind der Filialleitung vorbehalten."]
    - ["g", "Sie hat dieses Recht nicht. In Bonara kann allein die Filialleitung einen Preis ändern."]
    - ["c", "⟦Ja, die Schichtleitung darf Preise ändern.⟧"]
    - ["c", "Nein, in Bonara kann allein die ⟦Kassenkraft⟧ einen Preis ändern."]
- language: de
  chunks:
  - |-
    Fortbildungsbudget
    Vollzeitkräften stehen pro Kalenderjahr 1.200 Euro für Fortbildungen zu, Teilzeitkräften 800 Euro und Werkstudierenden 300 Euro. Nicht genutztes Budget verfällt am 31. Dezember und lässt sich nicht übertragen. Der Antrag muss mindestens vier Wochen vor Kursbeginn bei der Teamleitung eingehen. Die Teilnahmebescheinigung ist spätestens zwei Wochen nach Kursende an die Personalentwicklung zu schicken.
  questions:
  - question: Wie hoch ist das Fortbildungsbudget in Teilzeit?
    reference: "800 Euro im Jahr"
    answers:
    - ["g", "800 € pro Kalenderjahr"]
    - ["g", "In Teilzeit haben Sie jährlich 800 Euro zur Verfügung. Was Sie bis Jahresende nicht nutzen, verfällt."]
    - ["c", "⟦300 €⟧ pro Kalenderjahr"]
    - ["g", "Teilzeitkräften stehen pro Kalenderjahr 800 Euro zu. Nicht genutztes Budget ⟦wird ins Folgejahr übertragen⟧."]
  - question: Bis wann und bei wem beantrage ich einen Kurs?
    reference: "Mindestens vier Wochen vor Kursbeginn. ¦ Der Antrag geht an die Teamleitung."
    answers:
    - ["gg", "Reichen Sie den Antrag spätestens 28 Tage vor dem Start bei Ihrer Teamleitung ein."]
    - ["gg", "- **Frist:** mindestens vier Wochen vor Kursbeginn\n- **Empfänger:** Teamleitung"]
    - ["gc", "Der Antrag muss mindestens vier Wochen vor Kursbeginn bei der ⟦Personalentwicklung⟧ eingehen."]
    - ["cg", "- **Frist:** spätestens ⟦zwei Wochen⟧ vor dem Start\n- **Empfänger:** Ihre Teamleitung"]
- language: de
  chunks:
  - |-
    Laserschneider Lumex 60: Linse reinigen
    Schalten Sie das Gerät am Schlüsselschalter aus und warten Sie fünf Minuten. Drehen Sie den Linsenhalter gegen den Uhrzeigersinn heraus. Wischen Sie die Linse mit Isopropanol ab; Aceton greift die Beschichtung an. Setzen Sie die Linse mit der gewölbten Seite nach oben wieder ein.
    Die Linse wird alle 20 Betriebsstunden gereinigt, die Umlenkspiegel alle 80 Betriebsstunden.
  questions:
  - question: How do I clean the lens of the Lumex 60?
    reference: "Switch off, ¦ wait five minutes, ¦ unscrew the holder, ¦ wipe the lens with isopropanol ¦ and refit it curved side up."
    answers:
    - ["ggggg", "1. Turn the machine off at the key switch.\n2. Wait 5 minutes.\n3. Unscrew the lens holder counterclockwise.\n4. Wipe the lens with isopropanol.\n5. Reinsert it with the curved side up."]
    - ["ggggg", "Power down, give it five minutes, twist out the holder, clean the lens with isopropyl alcohol rather than acetone, and put it back convex side up."]
    - ["ggggc", "1. Switch the cutter off.\n2. Wait five minutes.\n3. Unscrew the lens holder.\n4. Clean the lens with isopropanol.\n5. Put it back with the curved side facing ⟦down⟧."]
    - ["gggcg", "After switching off and waiting five minutes, unscrew the holder, wipe the lens with ⟦acetone⟧ and refit it with the curved side on top."]
  - question: How often do the mirrors need cleaning?
    reference: "Every 80 operating hours"
    answers:
    - ["g", "Every 80 hours of operation."]
    - ["g", "They are cleaned every 80 operating hours. The lens is due more often, every 20 hours."]
    - ["c", "Every 80 ⟦days⟧."]
    - ["c", "They need cleaning after every ⟦20⟧ hours of operation."]
- language: de
  chunks:
  - |-
    Meldungen des Palettenwicklers Rotano P2

    | Code | Bedeutung | Abhilfe |
    |---|---|---|
    | W11 | Folie gerissen | Folie neu einfädeln |
    | W12 | Folienrolle leer | Rolle wechseln |
    | F20 | Lichtschranke unterbrochen | Schutzbereich räumen, Reset drücken |
    | F21 | Drehteller überlastet | Last auf max. 1.500 kg verringern |
    | F35 | Umrichter zu heiß | 30 min abkühlen lassen |

    Bei W-Codes blinkt die Säule gelb, bei F-Codes leuchtet sie rot.
  questions:
  - question: Was bedeutet F21 am Rotano?
    reference: "Der Drehteller ist überlastet."
    answers:
    - ["g", "Überlast am Drehteller"]
    - ["g", "F21 meldet, dass zu viel Gewicht auf dem Drehteller steht. Verringern Sie die Last auf höchstens 1,5 Tonnen."]
    - ["c", "⟦Lichtschranke unterbrochen⟧"]
    - ["g", "Der Code steht für einen überlasteten Drehteller. Die Last muss ⟦mindestens⟧ 1.500 kg betragen."]
  - question: Was mache ich bei F20?
    reference: "Schutzbereich räumen ¦ und Reset drücken."
    answers:
    - ["gg", "Die Lichtschranke ist unterbrochen.\n\n1. Räumen Sie den Schutzbereich.\n2. Drücken Sie **Reset**."]
    - ["gg", "Machen Sie den Schutzbereich frei und betätigen Sie danach Reset."]
    - ["gg", "1. Räumen Sie den Schutzbereich.\n2. ⟦Überbrücken Sie die Lichtschranke.⟧\n3. Drücken Sie **Reset**."]
    - ["gg", "F20 zeigt ⟦einen überhitzten Umrichter⟧ an; räumen Sie den Schutzbereich und drücken Sie Reset."]
- language: de
  chunks:
  - |-
    Lizenzserver für Konstrua umstellen
    Öffnen Sie /etc/konstrua/license.ini und setzen Sie `server=liz02`. Der bisherige Server liz01 ist abgeschaltet. Laden Sie die Einstellung danach mit `kslic reload`. Ob es geklappt hat, zeigt `kslic status`.
  - |-
    Lizenzen ausleihen
    Für die Arbeit ohne Netz leihen Sie eine Lizenz mit `kslic borrow --days N` aus, höchstens für 14 Tage. Mit `kslic return` geben Sie sie vorzeitig zurück.
  questions:
  - question: Wie stelle ich auf den neuen Lizenzserver um?
    reference: "In license.ini server=liz02 eintragen ¦ und kslic reload ausführen."
    answers:
    - ["gg", "1. Öffnen Sie `/etc/konstrua/license.ini`.\n2. Tragen Sie ein:\n   ```ini\n   server=liz02\n   ```\n3. Führen Sie `kslic reload` aus.\n4. Prüfen Sie das Ergebnis mit `kslic status`."]
    - ["gg", "Dazu ändern Sie in der `license.ini` den Server auf `liz02` und lesen die Einstellung per `kslic reload` neu ein."]
    - ["cg", "1. Öffnen Sie `/etc/konstrua/license.ini`.\n2. Setzen Sie:\n   ```ini\n   server=⟦liz01⟧\n   ```\n3. Laden Sie die Einstellung mit `kslic reload`.\n4. Kontrollieren Sie mit `kslic status`."]
    - ["gc", "Tragen Sie in der `license.ini` den Wert `server=liz02` ein und übernehmen Sie ihn mit ⟦`kslic return`⟧."]
  - question: Kann ich Konstrua auch offline nutzen?
    reference: "Ja, mit einer ausgeliehenen Lizenz. ¦ Das geht höchstens 14 Tage."
    answers:
    - ["gg", "Ja, Sie können sich dafür bis zu zwei Wochen lang eine Lizenz leihen."]
    - ["gg", "Ja. Leihen Sie mit `kslic borrow --days N` eine Lizenz aus. Möglich sind maximal 14 Tage, und `kslic return` gibt sie früher zurück."]
    - ["gc", "Ja, Sie können sich dafür bis zu ⟦vier Wochen⟧ lang eine Lizenz leihen."]
    - ["gg", "Ja. Leihen Sie mit `kslic borrow` ⟦`--offline`⟧ eine Lizenz aus. Sie gilt höchstens 14 Tage und lässt sich vorzeitig zurückgeben."]
- language: de
  chunks:
  - |-
    Leistungen der Firmenkarten

    | Leistung | Basis | Reise | Premium |
    |---|---|---|---|
    | Online bezahlen | ✓ | ✓ | ✓ |
    | Bargeld abheben | ✗ | ✓ | ✓ |
    | Mietwagenversicherung | ✗ | ✗ | ✓ |
    | Gepäckversicherung | ✗ | ✓ | ✓ |
    | Loungezugang | ✗ | ✗ | ✓ |
    | Tanken | ✓ | ✗ | ✓ |

    Die Karten werden von der Finanzbuchhaltung ausgegeben und gelten drei Jahre. Einen Verlust melden Sie sofort der Sperrhotline.
  questions:
  - question: Kann ich mit der Reise-Karte Bargeld abheben?
    reference: "Ja"
    answers:
    - ["g", "Ja, das geht."]
    - ["g", "Sie erlaubt Barabhebungen, ebenso wie die Premium-Karte. Nur mit der Basis-Karte bekommen Sie kein Bargeld."]
    - ["c", "⟦Nein, das geht nicht.⟧"]
    - ["g", "Ja, mit der Reise-Karte können Sie Bargeld abheben. Sie enthält außerdem eine ⟦Mietwagenversicherung⟧."]
  - question: Mit welchen Karten kann ich tanken?
    reference: "Mit Basis ¦ und Premium."
    answers:
    - ["gg", "Tanken können Sie mit diesen Karten:\n\n- Basis\n- Premium"]
    - ["gg", "Das geht mit der Basis- und der Premium-Karte, mit der Reise-Karte dagegen nicht."]
    - ["cg", "Tanken können Sie mit diesen Karten:\n\n- ⟦Reise⟧\n- Premium"]
    - ["gc", "Das geht mit der Basis-Karte, ⟦mit der Premium-Karte dagegen nicht⟧."]
- language: de
  chunks:
  - |-
    Laborwaage Pondera 220 justieren
    1. Richten Sie die Waage mit den Stellfüßen aus, bis die Luftblase mittig steht.
    2. Halten Sie bei leerer Schale die Taste CAL drei Sekunden gedrückt.
    3. Legen Sie das 200-g-Gewicht auf, sobald LOAD blinkt.
    4. Nehmen Sie es ab, wenn DONE erscheint.
    Für die tägliche Kontrolle dient das 50-g-Gewicht; die Anzeige darf dabei um höchstens 2 mg abweichen. Gewichte nur mit der Pinzette anfassen.
  questions:
  - question: Wie justiere ich die Pondera 220?
    reference: "Waage ausrichten, ¦ CAL drei Sekunden halten, ¦ 200 g auflegen ¦ und bei DONE abnehmen."
    answers:
    - ["gggg", "1. Waage mit den Stellfüßen ausrichten.\n2. Bei leerer Schale **CAL** 3 Sekunden halten.\n3. Wenn `LOAD` blinkt, das 200-g-Gewicht auflegen.\n4. Bei `DONE` das Gewicht abnehmen."]
    - ["gggg", "Nivellieren Sie die Waage, drücken Sie drei Sekunden lang CAL, setzen Sie mit der Pinzette 200 Gramm auf und entfernen Sie das Gewicht, sobald DONE zu sehen ist."]
    - ["ggcg", "1. Waage ausrichten, bis die Luftblase mittig steht.\n2. **CAL** drei Sekunden gedrückt halten.\n3. Das ⟦50-g-Gewicht⟧ auflegen, sobald `LOAD` blinkt.\n4. Bei `DONE` abnehmen."]
    - ["gcgg", "Richten Sie die Waage aus, halten Sie ⟦TARE⟧ drei Sekunden gedrückt, legen Sie 200 Gramm auf und nehmen Sie das Gewicht bei DONE wieder herunter."]
  - question: Welche Abweichung ist bei der täglichen Kontrolle erlaubt?
    reference: "Höchstens 2 mg"
    answers:
    - ["g", "Maximal 0,002 g."]
    - ["g", "Sie darf 2 mg nicht überschreiten. Kontrolliert wird mit dem 50-g-Gewicht."]
    - ["c", "Maximal ⟦2 g⟧."]
    - ["g", "Die Anzeige darf um höchstens 2 mg abweichen. Kontrolliert wird mit dem ⟦200-g-Gewicht⟧."]
- language: de
  chunks:
  - |-
    Aufbewahrung von Unterlagen
    Rechnungen bewahren wir acht Jahre auf, Geschäftsbriefe sechs Jahre und Prüfprotokolle fünf Jahre. Unterlagen abgelehnter Bewerbungen werden sechs Monate nach der Absage gelöscht, Besucherlisten nach drei Monaten. Über die Vernichtung von Papierakten entscheidet die Archivleitung; ausgeführt wird sie von der Poststelle. Akten zu laufenden Rechtsstreitigkeiten dürfen auch nach Fristablauf nicht vernichtet werden.
  questions:
  - question: When are the documents of rejected applicants deleted?
    reference: "Six months after the rejection"
    answers:
    - ["g", "Half a year after the rejection."]
    - ["g", "They are deleted six months after the applicant has been turned down."]
    - ["c", "Six ⟦years⟧ after the rejection."]
    - ["c", "They are deleted ⟦three⟧ months after the applicant has been turned down."]
  - question: Who decides on destroying paper files?
    reference: "The head of the archive"
    answers:
    - ["g", "Archive management."]
    - ["g", "The head of the archive makes that decision, and the mail room carries it out. Files on ongoing lawsuits must be kept even after their retention period."]
    - ["c", "⟦The mail room.⟧"]
    - ["g", "That is up to the head of the archive. Files on ongoing lawsuits ⟦may be destroyed⟧ once their retention period is over."]
- language: de
  chunks:
  - |-
    Technische Daten der Tauchpumpen Aquilo

    | Merkmal | T40 | T70 | T110 |
    |---|---|---|---|
    | Fördermenge | 4.000 l/h | 7.200 l/h | 11.000 l/h |
    | Förderhöhe max. | 5 m | 8 m | 12 m |
    | Korngröße max. | 5 mm | 20 mm | 35 mm |
    | Leistung | 350 W | 750 W | 1.100 W |
    | Kabel | 10 m | 10 m | 15 m |
    | Gewicht | 3,8 kg | 5,6 kg | 9,2 kg |

    Alle Modelle eignen sich für Wasser von +2 °C bis +35 °C. Trockenlauf ist nicht zulässig.
  questions:
  - question: Wie hoch kann die T70 fördern?
    reference: "8 m"
    answers:
    - ["g", "Bis zu acht Meter."]
    - ["g", "Die Aquilo T70 erreicht eine maximale Förderhöhe von **8 m**. Ihre Fördermenge liegt bei 7.200 l/h."]
    - ["c", "Bis zu ⟦zwölf⟧ Meter."]
    - ["g", "Die Aquilo T70 fördert maximal **8 m** hoch. Ihre Fördermenge liegt bei ⟦4.000 l/h⟧."]
  - question: Welche Leistung und welches Gewicht hat die T110?
    reference: "Sie hat 1.100 W ¦ und wiegt 9,2 kg."
    answers:
    - ["gg", "1,1 kW und 9,2 kg"]
    - ["gg", "Sie leistet 1.100 Watt und bringt 9,2 Kilogramm auf die Waage. Damit ist sie das schwerste der drei Modelle."]
    - ["cg", "⟦11 kW⟧ und 9,2 kg"]
    - ["gc", "Sie leistet 1.100 Watt bei einem Gewicht von ⟦5,6⟧ Kilogramm. Ihr Kabel ist 15 Meter lang."]
- language: de
  chunks:
  - |-
    Defekte Platte im Speicher Granit R8 tauschen
    Markieren Sie die Platte mit `graid fail --slot N` als ausgefallen. Ziehen Sie sie heraus, sobald ihre LED blau blinkt, und schieben Sie die neue ein. Starten Sie dann den Wiederaufbau mit `graid rebuild md2`. Das Array md0 enthält das System, md2 die Daten.
    Der Tausch erfolgt im laufenden Betrieb, der Server muss nicht heruntergefahren werden. Eine grüne LED kennzeichnet eine aktive Platte, die nie gezogen werden darf.
  questions:
  - question: Wie tausche ich eine defekte Platte?
    reference: "Mit graid fail als ausgefallen markieren, ¦ bei blau blinkender LED tauschen ¦ und graid rebuild md2 starten."
    answers:
    - ["ggg", "1. Platte markieren:\n   ```bash\n   graid fail --slot N\n   ```\n2. Warten, bis die LED blau blinkt, dann die Platte ersetzen.\n3. Wiederaufbau starten:\n   ```bash\n   graid rebuild md2\n   ```"]
    - ["ggg", "Melden Sie die Platte per `graid fail` als ausgefallen, wechseln Sie sie bei blauem Blinken gegen die neue und lassen Sie das Array mit `rebuild md2` wieder aufbauen."]
    - ["ggc", "1. `graid fail --slot N` ausführen.\n2. Platte ziehen, sobald die LED blau blinkt, und die neue einschieben.\n3. Wiederaufbau starten:\n   ```bash\n   graid rebuild ⟦md0⟧\n   ```"]
    - ["gcg", "Markieren Sie die Platte mit `graid fail`, tauschen Sie sie, sobald ihre LED ⟦grün leuchtet⟧, und starten Sie zum Schluss `rebuild md2`."]
  - question: Muss der Server für den Plattentausch aus sein?
    reference: "Nein, der Tausch geht im laufenden Betrieb."
    answers:
    - ["g", "Nein, er kann eingeschaltet bleiben."]
    - ["g", "Herunterfahren ist nicht nötig, denn getauscht wird im laufenden Betrieb. Ziehen Sie aber nie eine Platte mit grüner LED."]
    - ["c", "⟦Ja, er muss vorher heruntergefahren werden.⟧"]
    - ["g", "Nein, der Tausch erfolgt im laufenden Betrieb⟦, allerdings nur im nächtlichen Wartungsfenster⟧."]
- language: de
  chunks:
  - |-
    Pflichtschulungen nach Abteilung

    | Schulung | Lager | Werkstatt | Vertrieb | Einkauf |
    |---|---|---|---|---|
    | Brandschutz | X | X | X | X |
    | Ladungssicherung | X | | | |
    | Gefahrstoffe | X | X | | |
    | Kartellrecht | | | X | X |
    | Exportkontrolle | X | | X | |

    X = Pflicht. Die Schulungen werden jährlich wiederholt und im Lernportal Doceva gebucht. Neue Beschäftigte haben dafür sechs Wochen Zeit.
  questions:
  - question: Welche Schulungen sind in der Werkstatt Pflicht?
    reference: "Brandschutz ¦ und Gefahrstoffe"
    answers:
    - ["gg", "In der Werkstatt sind zwei Schulungen vorgeschrieben:\n\n1. Brandschutz\n2. Gefahrstoffe"]
    - ["gg", "Dort müssen Sie Brandschutz und Gefahrstoffe absolvieren. Beide stehen jedes Jahr erneut an und werden über Doceva gebucht."]
    - ["gc", "In der Werkstatt sind zwei Schulungen vorgeschrieben:\n\n1. Brandschutz\n2. ⟦Ladungssicherung⟧"]
    - ["gg", "Pflicht sind Brandschutz und Gefahrstoffe. Beide werden ⟦alle zwei Jahre⟧ wiederholt und im Lernportal Doceva gebucht."]
  - question: Muss der Einkauf die Schulung Exportkontrolle machen?
    reference: "Nein"
    answers:
    - ["g", "Nein, sie ist nur für Lager und Vertrieb verpflichtend."]
    - ["g", "Für den Einkauf ist sie keine Pflicht. Er braucht Brandschutz und Kartellrecht."]
    - ["c", "⟦Ja, sie ist für den Einkauf verpflichtend.⟧"]
    - ["g", "Nein, Exportkontrolle ist nur für ⟦Werkstatt⟧ und Vertrieb Pflicht."]
- language: de
  chunks:
  - |-
    Handscanner Skanto mit der Basis koppeln
    Halten Sie den Auslöser acht Sekunden gedrückt, bis der Scanner zweimal piept. Scannen Sie dann den Barcode auf der Unterseite der Basis. Stellen Sie den Scanner zuletzt in die Ladeschale; die LED leuchtet dauerhaft weiß, wenn die Kopplung steht.
    Wer den Auslöser 20 Sekunden hält, setzt das Gerät auf Werkseinstellungen zurück. An einer Basis lassen sich bis zu vier Scanner betreiben, die Reichweite beträgt 30 Meter.
  questions:
  - question: Wie kopple ich den Scanner?
    reference: "Auslöser acht Sekunden halten, ¦ den Barcode unter der Basis scannen ¦ und den Scanner in die Ladeschale stellen."
    answers:
    - ["ggg", "1. Halten Sie den Auslöser **8 Sekunden**, bis es zweimal piept.\n2. Scannen Sie den Barcode auf der Unterseite der Basis.\n3. Stellen Sie den Scanner in die Ladeschale."]
    - ["ggg", "Drücken Sie acht Sekunden lang den Auslöser, lesen Sie den Strichcode unten an der Basis ein und setzen Sie das Gerät in die Ladeschale. Weißes Dauerlicht bestätigt die Verbindung."]
    - ["cgg", "1. Halten Sie den Auslöser ⟦**20 Sekunden**⟧ gedrückt.\n2. Scannen Sie den Barcode unter der Basis.\n3. Stellen Sie den Scanner in die Ladeschale."]
    - ["ggg", "Halten Sie den Auslöser acht Sekunden, ⟦geben Sie die PIN 0000 ein,⟧ scannen Sie den Code unter der Basis und stellen Sie das Gerät in die Ladeschale."]
  - question: Wie viele Scanner passen an eine Basis?
    reference: "Bis zu vier"
    answers:
    - ["g", "Maximal 4."]
    - ["g", "Eine Basis bedient bis zu vier Scanner, und zwar mit 30 Metern Reichweite."]
    - ["c", "Maximal ⟦8⟧."]
    - ["c", "An einer Basis müssen ⟦mindestens⟧ vier Scanner betrieben werden; die Reichweite beträgt 30 Meter."]
- language: de
  chunks:
  - |-
    Zuschläge im Schichtbetrieb
    Für Nachtarbeit zwischen 22 und 6 Uhr zahlen wir 25 Prozent Zuschlag, für Sonntagsarbeit 50 Prozent und an gesetzlichen Feiertagen 100 Prozent. Für Samstage gibt es keinen eigenen Zuschlag. Treffen mehrere Zuschläge zusammen, gilt nur der höchste. Ausgezahlt wird mit dem Gehalt des Folgemonats. Wer mit weniger als 24 Stunden Vorlauf einspringt, erhält zusätzlich pauschal 40 Euro je Schicht.
  questions:
  - question: Wie hoch sind die Zuschläge nachts und sonntags?
    reference: "Nachts 25 Prozent, ¦ sonntags 50 Prozent."
    answers:
    - ["gg", "- Nacht (22–6 Uhr): **25 %**\n- Sonntag: **50 %**"]
    - ["gg", "Nachts bekommen Sie ein Viertel mehr, sonntags die Hälfte mehr. Fällt beides zusammen, zählt nur der höhere Zuschlag."]
    - ["gc", "- Nacht (22–6 Uhr): **25 %**\n- Sonntag: ⟦**100 %**⟧"]
    - ["cc", "Wir zahlen ⟦für Nachtarbeit 50 Prozent und für Sonntagsarbeit 25 Prozent⟧ Zuschlag. Ausgezahlt wird mit dem Gehalt des Folgemonats."]
  - question: Bekomme ich etwas, wenn ich kurzfristig einspringe?
    reference: "Ja, 40 Euro je Schicht."
    answers:
    - ["g", "Ja, bei weniger als einem Tag Vorlauf gibt es pro Schicht 40 € extra."]
    - ["g", "Sie erhalten pauschal 40 Euro je Schicht, wenn Sie mit weniger als 24 Stunden Vorlauf einspringen."]
    - ["c", "Ja, bei weniger als einem Tag Vorlauf gibt es pro ⟦Stunde⟧ 40 € extra."]
    - ["c", "Sie erhalten pauschal 40 ⟦Franken⟧ je Schicht, wenn Sie mit weniger als 24 Stunden Vorlauf einspringen."]
- language: de
  chunks:
  - |-
    Standardwerte des Nachrichtendienstes Kuriero

    | Schlüssel | Standard | Wirkung |
    |---|---|---|
    | q.ttl | 48h | Lebensdauer einer Nachricht |
    | q.retry | 5 | Zustellversuche |
    | q.maxlen | -1 | Länge der Warteschlange, -1 = unbegrenzt |
    | net.idle | 120s | trennt untätige Verbindungen |
    | net.hb | 15s | Abstand der Lebenszeichen |

    Die Werte stehen in kuriero.toml. Änderungen greifen erst nach einem Neustart des Dienstes.
  questions:
  - question: Which key sets how long a message lives, and what is its default?
    reference: "The key is q.ttl; ¦ its default is 48h."
    answers:
    - ["gg", "`q.ttl`, two days by default."]
    - ["gg", "Message lifetime is controlled by `q.ttl` in `kuriero.toml`. It defaults to 48 hours, and a change only applies after restarting the service."]
    - ["cg", "⟦`q.retry`⟧, two days by default."]
    - ["gg", "Use `q.ttl` in `kuriero.toml`, which defaults to 48 hours. A change takes effect ⟦immediately, without a restart⟧."]
  - question: After how long are idle connections closed by default?
    reference: "120s"
    answers:
    - ["g", "After two minutes."]
    - ["g", "They are dropped after 120 seconds, as set by `net.idle`."]
    - ["c", "After ⟦two hours⟧."]
    - ["c", "They are dropped after ⟦15⟧ seconds, as set by `net.idle`."]
- language: de
  chunks:
  - |-
    Release in Verteilo zurückrollen
    1. Auslieferungen sperren: `vt lock prod`
    2. Vorige Version aktivieren: `vt rollback prod --steps 1`
    3. Sperre aufheben: `vt unlock prod`
    Für die Testumgebung ersetzen Sie prod durch stage. Datenbankänderungen werden beim Zurückrollen nicht rückgängig gemacht; darum kümmert sich das Datenbankteam. Verteilo hält für prod die letzten zehn Versionen vor, für stage die letzten drei.
  questions:
  - question: Wie rolle ich prod auf die vorige Version zurück?
    reference: "Mit vt lock prod sperren, ¦ dann vt rollback prod --steps 1 ausführen ¦ und mit vt unlock prod entsperren."
    answers:
    - ["ggg", "Führen Sie nacheinander aus:\n\n```\nvt lock prod\nvt rollback prod --steps 1\nvt unlock prod\n```"]
    - ["ggg", "Erst sperren Sie prod mit `vt lock`, dann holen Sie mit `vt rollback prod --steps 1` den letzten Stand zurück und geben die Umgebung mit `vt unlock` wieder frei."]
    - ["gcg", "Führen Sie nacheinander aus:\n\n```\nvt lock prod\nvt rollback ⟦stage⟧ --steps 1\nvt unlock prod\n```"]
    - ["ggg", "Sperren Sie prod mit `vt lock`, führen Sie `vt rollback prod --steps 1` aus, ⟦löschen Sie mit `vt purge` alle alten Versionen⟧ und entsperren Sie mit `vt unlock`."]
  - question: Werden beim Rollback auch Datenbankänderungen zurückgenommen?
    reference: "Nein. ¦ Dafür ist das Datenbankteam zuständig."
    answers:
    - ["gg", "Nein, das übernimmt das Datenbankteam."]
    - ["gg", "Sie bleiben beim Zurückrollen bestehen. Um ihre Rücknahme kümmert sich das Datenbankteam."]
    - ["gc", "Nein, das übernimmt ⟦der Servicedesk⟧."]
    - ["cc", "⟦Ja, der Rollback macht sie automatisch rückgängig, ohne dass das Datenbankteam etwas tun muss.⟧"]
- language: de
  chunks:
  - |-
    Allergene im Kantinenangebot

    | Gericht | Gluten | Milch | Ei | Sellerie | Nüsse |
    |---|---|---|---|---|---|
    | Linseneintopf | | | | ✓ | |
    | Käsespätzle | ✓ | ✓ | ✓ | | |
    | Gemüsecurry | | | | ✓ | ✓ |
    | Fischfrikadelle | ✓ | | ✓ | | |
    | Milchreis | | ✓ | | | |

    Ein Haken heißt: als Zutat enthalten. Ein leeres Feld heißt: nicht enthalten. Die vollständige Zutatenliste liegt an der Kasse aus, Fragen beantwortet die Küchenleitung.
  questions:
  - question: Sind im Gemüsecurry Nüsse?
    reference: "Ja, es enthält Nüsse."
    answers:
    - ["g", "Ja."]
    - ["g", "Es enthält Nüsse und außerdem Sellerie. Die komplette Zutatenliste finden Sie an der Kasse."]
    - ["c", "⟦Nein.⟧"]
    - ["g", "Ja, im Gemüsecurry sind Nüsse und außerdem ⟦Milch⟧. Die Zutatenliste liegt an der Kasse aus."]
  - question: Welche Allergene hat die Fischfrikadelle laut Tabelle?
    reference: "Gluten ¦ und Ei"
    answers:
    - ["gg", "Ei und Gluten."]
    - ["gg", "Bei der Fischfrikadelle sind Gluten und Ei angehakt. Milch, Sellerie und Nüsse gehören nicht zu den Zutaten."]
    - ["gc", "⟦Sellerie⟧ und Gluten."]
    - ["cg", "Die Fischfrikadelle enthält Ei, ⟦ist aber glutenfrei⟧. Milch und Nüsse gehören nicht zu den Zutaten."]
- language: de
  chunks:
  - |-
    Notstromaggregat Voltara 30 von Hand starten
    Öffnen Sie zuerst den Kraftstoffhahn. Drehen Sie den Wahlschalter von AUTO auf HAND und drücken Sie die grüne Taste. Lassen Sie den Motor drei Minuten warmlaufen, bevor Sie den Lastschalter Q1 einschalten.
  - |-
    Aggregat abstellen
    Schalten Sie Q1 aus und lassen Sie den Motor fünf Minuten ohne Last nachlaufen. Drücken Sie dann die rote Taste. Der Schalter Q2 versorgt das Batterieladegerät und bleibt immer eingeschaltet.
  questions:
  - question: Wie starte ich das Aggregat manuell?
    reference: "Kraftstoffhahn öffnen, ¦ auf HAND stellen, ¦ grüne Taste drücken ¦ und nach drei Minuten Q1 einschalten."
    answers:
    - ["gggg", "1. Kraftstoffhahn öffnen.\n2. Wahlschalter auf `HAND` drehen.\n3. Grüne Taste drücken.\n4. Drei Minuten warmlaufen lassen.\n5. Lastschalter `Q1` einschalten."]
    - ["gggg", "Drehen Sie den Kraftstoffhahn auf, wählen Sie HAND, starten Sie mit dem grünen Knopf und schalten Sie nach drei Minuten Warmlauf über Q1 die Last zu."]
    - ["gcgg", "1. Kraftstoffhahn öffnen.\n2. Wahlschalter ⟦von `HAND` auf `AUTO`⟧ drehen.\n3. Grüne Taste drücken.\n4. Nach drei Minuten `Q1` einschalten."]
    - ["gggc", "Öffnen Sie den Kraftstoffhahn, stellen Sie auf HAND, drücken Sie die grüne Taste und schalten Sie Q1 ein, ⟦bevor⟧ der Motor drei Minuten warmläuft."]
  - question: Wie stelle ich das Aggregat wieder ab?
    reference: "Q1 ausschalten, ¦ fünf Minuten nachlaufen lassen ¦ und die rote Taste drücken."
    answers:
    - ["ggg", "Nehmen Sie mit Q1 die Last weg, lassen Sie den Motor noch fünf Minuten laufen und drücken Sie die rote Taste. Q2 bleibt an."]
    - ["ggg", "1. `Q1` aus\n2. 5 Minuten Nachlauf ohne Last\n3. Rote Taste drücken"]
    - ["gcg", "Schalten Sie Q1 aus, lassen Sie den Motor ⟦drei⟧ Minuten ohne Last nachlaufen und drücken Sie die rote Taste. Q2 bleibt eingeschaltet."]
    - ["cgg", "1. ⟦`Q2`⟧ aus\n2. 5 Minuten Nachlauf ohne Last\n3. Rote Taste drücken"]
- language: de
  chunks:
  - |-
    Parken auf dem Werksgelände
    Ein Stellplatz in der Tiefgarage kostet monatlich 45 Euro, einer auf dem Außenparkplatz 20 Euro. Motorräder parken kostenlos. In die Tiefgarage dürfen Fahrzeuge bis 1,90 m Höhe, ins Besucherparkhaus bis 2,10 m. An den Ladesäulen darf ein Auto höchstens vier Stunden stehen, auf den Kurzzeitplätzen vor der Pforte 30 Minuten. Parkausweise gibt der Werkschutz aus, die Gebühr zieht die Lohnbuchhaltung vom Gehalt ab.
  questions:
  - question: Was kostet ein Platz in der Tiefgarage?
    reference: "45 Euro im Monat"
    answers:
    - ["g", "Monatlich 45 €."]
    - ["g", "Er kostet 45 Euro pro Monat, die vom Gehalt abgezogen werden. Draußen parken Sie mit 20 Euro günstiger."]
    - ["c", "⟦Jährlich⟧ 45 €."]
    - ["g", "Ein Stellplatz in der Tiefgarage kostet monatlich 45 Euro. Den Parkausweis gibt ⟦die Lohnbuchhaltung⟧ aus."]
  - question: Darf ich den ganzen Tag an der Ladesäule stehen?
    reference: "Nein, höchstens vier Stunden."
    answers:
    - ["g", "Nein, nach spätestens vier Stunden müssen Sie den Platz räumen."]
    - ["g", "An den Ladesäulen sind maximal 4 Stunden erlaubt."]
    - ["c", "Nein, an den Ladesäulen darf ein Auto höchstens ⟦30 Minuten⟧ stehen."]
    - ["g", "Nein, erlaubt sind maximal 4 Stunden⟦, danach wird das Auto abgeschleppt⟧."]
- language: de
  chunks:
  - |-
    Lagerbedingungen für Reagenzien

    | Artikel | Kürzel | Temperatur | Haltbar nach Anbruch | Ort |
    |---|---|---|---|---|
    | Enzymmix | EM-4 | −20 °C | 6 Mon. | TK2 |
    | Kontrollserum | KS-9 | −70 °C | 1 Mon. | TK1 |
    | Waschpuffer | WP-2 | +20 °C | 12 Mon. | R5 |
    | Färbelösung | FL-7 | +4 °C | 3 Mon. | KS3 |

    Das Anbruchdatum wird auf dem Etikett notiert. Abgelaufene Reagenzien kommen in den gelben Sammelbehälter.
  questions:
  - question: Bei welcher Temperatur lagert der Enzymmix?
    reference: "−20 °C"
    answers:
    - ["g", "Bei minus 20 Grad."]
    - ["g", "Der Enzymmix (EM-4) wird bei −20 °C in TK2 aufbewahrt. Angebrochen hält er ein halbes Jahr."]
    - ["c", "Bei ⟦plus⟧ 20 Grad."]
    - ["c", "Der Enzymmix (EM-4) wird bei ⟦−70 °C⟧ gelagert. Nach Anbruch ist er sechs Monate haltbar."]
  - question: Welches Kürzel hat die Färbelösung?
    reference: "FL-7"
    answers:
    - ["g", "`FL-7`"]
    - ["g", "Sie wird unter dem Kürzel FL-7 geführt und lagert bei +4 °C."]
    - ["c", "⟦`KS3`⟧"]
    - ["g", "Sie hat das Kürzel FL-7 und ist nach Anbruch ⟦zwölf⟧ Monate haltbar."]
- language: de
  chunks:
  - |-
    Buchungen aus Saldeo exportieren
    Öffnen Sie Auswertungen > Export und wählen Sie den Monat. Stellen Sie als Format „CSV (Kanzlei)“ ein; „CSV (intern)“ enthält keine Steuerschlüssel. Klicken Sie auf Erzeugen. Die Datei liegt danach im Ordner Ausgang und wird dort nach sieben Tagen gelöscht.
    Exportieren lassen sich nur abgeschlossene Monate. Den Abschluss nimmt die Hauptbuchhaltung bis zum fünften Werktag des Folgemonats vor.
  questions:
  - question: How do I export the bookings with tax keys?
    reference: "Open Auswertungen > Export, ¦ pick the month, ¦ choose CSV (Kanzlei) ¦ and click Erzeugen."
    answers:
    - ["gggg", "1. Go to **Auswertungen > Export**.\n2. Select the month.\n3. Set the format to `CSV (Kanzlei)`.\n4. Click **Erzeugen**.\n\nThe file appears in the Ausgang folder."]
    - ["gggg", "Under Auswertungen > Export, choose the month and the Kanzlei CSV format, then hit Erzeugen; the resulting file is kept for a week."]
    - ["ggcg", "1. Open **Auswertungen > Export**.\n2. Pick the month.\n3. Choose ⟦`CSV (intern)`⟧ as the format.\n4. Click **Erzeugen**.\n\nThe file lands in the Ausgang folder."]
    - ["gggg", "Go to Auswertungen > Export, select the month and CSV (Kanzlei), then click Erzeugen; the file stays in the Ausgang folder for seven ⟦weeks⟧."]
  - question: Can I export a month that is still open?
    reference: "No, only closed months can be exported."
    answers:
    - ["g", "No, it has to be closed first."]
    - ["g", "Saldeo only exports closed months. General accounting does the closing by the fifth working day of the following month."]
    - ["c", "⟦Yes, it does not have to be closed first.⟧"]
    - ["g", "No, only closed months can be exported. General accounting closes them by the ⟦seventh⟧ working day of the following month."]
- language: de
  chunks:
  - |-
    Anschlüsse der Dockingstationen

    | Merkmal | Portiva Mini | Portiva Desk | Portiva Max |
    |---|---|---|---|
    | HDMI | ✓ | ✓ | ✗ |
    | DisplayPort | ✗ | ✓ | ✓ |
    | Netzwerkbuchse | ✗ | ✓ | ✓ |
    | Kartenleser | ✓ | ✗ | ✓ |
    | Lädt das Notebook | ✗ | ✓ | ✓ |

    Die Portiva Desk gehört zur Standardausstattung jedes Büroplatzes. Die anderen Modelle bestellen Sie im IT-Shop; die Lieferung dauert etwa drei Werktage.
  questions:
  - question: Hat die Portiva Max einen HDMI-Anschluss?
    reference: "Nein, sie hat kein HDMI."
    answers:
    - ["g", "Nein, HDMI gibt es nur bei Mini und Desk."]
    - ["g", "Ihr fehlt HDMI. Sie bietet aber einen DisplayPort, eine Netzwerkbuchse und einen Kartenleser."]
    - ["c", "⟦Ja, die Max hat HDMI⟧, so wie Mini und Desk."]
    - ["g", "Nein, HDMI hat sie nicht. Sie bietet einen DisplayPort und eine Netzwerkbuchse, ⟦aber keinen Kartenleser⟧."]
  - question: Welche Docks laden das Notebook?
    reference: "Portiva Desk ¦ und Portiva Max"
    answers:
    - ["gg", "Desk und Max."]
    - ["gg", "Aufladen können Sie das Notebook an der **Portiva Desk** und der **Portiva Max**. Die Mini kann das nicht."]
    - ["gc", "Desk und ⟦Mini⟧."]
    - ["gg", "Das Notebook laden die **Portiva Desk** und die **Portiva Max**. Zur Standardausstattung jedes Büroplatzes gehört die ⟦Max⟧."]
- language: de
  chunks:
  - |-
    Entwicklungsumgebung für Ladenio einrichten
    Kopieren Sie im Projektordner die Vorlage: `cp env.sample .env`
    Starten Sie die Container mit `ldn up -d`.
    Spielen Sie die Testdaten mit `ldn seed --demo` ein.
    Der Shop läuft danach auf Port 8100, die Verwaltung auf Port 8101 und der Mailfänger auf Port 8125.
    Zum Beenden genügt `ldn down`, die Daten bleiben dabei erhalten. `ldn down --wipe` löscht zusätzlich die lokale Datenbank.
  questions:
  - question: Wie richte ich Ladenio lokal ein?
    reference: "env.sample nach .env kopieren, ¦ ldn up -d ausführen ¦ und mit ldn seed --demo die Testdaten laden."
    answers:
    - ["ggg", "1. Vorlage kopieren: `cp env.sample .env`\n2. Container starten: `ldn up -d`\n3. Testdaten einspielen: `ldn seed --demo`\n\nDer Shop läuft dann auf Port 8100."]
    - ["ggg", "Legen Sie aus `env.sample` eine `.env` an, fahren Sie die Container mit `up -d` hoch und laden Sie mit `seed --demo` die Testdaten."]
    - ["cgg", "1. Vorlage kopieren: ⟦`cp .env env.sample`⟧\n2. Container starten: `ldn up -d`\n3. Testdaten einspielen: `ldn seed --demo`\n\nDer Shop läuft dann auf Port 8100."]
    - ["ggc", "Kopieren Sie `env.sample` nach `.env`, starten Sie die Container mit `up -d` und spielen Sie die Testdaten mit ⟦`seed --prod`⟧ ein."]
  - question: Wie beende ich die Umgebung, ohne Daten zu verlieren?
    reference: "ldn down"
    answers:
    - ["g", "```\nldn down\n```"]
    - ["g", "Dafür reicht `ldn down`. Lassen Sie `--wipe` weg, sonst wird die lokale Datenbank gelöscht."]
    - ["c", "```\nldn down ⟦--wipe⟧\n```"]
    - ["c", "Dafür genügt ⟦`ldn halt`⟧. Ihre Daten bleiben dabei erhalten."]
- language: de
  chunks:
  - |-
    Rücksendungen im Händlerportal
    Originalverpackte Ware nehmen wir innerhalb von 30 Tagen nach Lieferung zurück. Dafür berechnen wir 10 Prozent des Warenwerts, mindestens aber 15 Euro. Sonderanfertigungen sind von der Rücknahme ausgeschlossen.
  - |-
    Schäden und Fehlmengen
    Transportschäden melden Sie binnen 48 Stunden mit Fotos an den Kundendienst, Fehlmengen binnen fünf Werktagen an den Versand. Ersatz liefern wir in beiden Fällen kostenlos.
  questions:
  - question: Was kostet die Rückgabe von originalverpackter Ware?
    reference: "10 Prozent des Warenwerts, ¦ mindestens 15 Euro."
    answers:
    - ["gg", "Ein Zehntel des Warenwerts, aber nicht weniger als 15 €."]
    - ["gg", "Berechnet werden 10 Prozent des Warenwerts, mindestens 15 Euro. Die Rückgabe ist innerhalb von 30 Tagen nach Lieferung möglich, allerdings nicht bei Sonderanfertigungen."]
    - ["gc", "Ein Zehntel des Warenwerts, aber ⟦nicht mehr als⟧ 15 €."]
    - ["gg", "Sie zahlen 10 Prozent des Warenwerts, mindestens 15 Euro. Zurückgeben können Sie innerhalb von 30 Tagen nach Lieferung, ⟦auch Sonderanfertigungen⟧."]
  - question: Wie schnell muss ich einen Transportschaden melden?
    reference: "Binnen 48 Stunden"
    answers:
    - ["g", "Innerhalb von zwei Tagen."]
    - ["g", "Dafür haben Sie 48 Stunden Zeit. Schicken Sie die Meldung mit Fotos an den Kundendienst; der Ersatz kostet Sie nichts."]
    - ["c", "Innerhalb von ⟦fünf Werktagen⟧."]
    - ["g", "Melden Sie ihn binnen 48 Stunden mit Fotos an den ⟦Versand⟧. Ersatz wird kostenlos geliefert."]
- language: de
  chunks:
  - |-
    Netze am Standort Süd

    | Zweck | VLAN | Kürzel | Lease | Zuständig |
    |---|---|---|---|---|
    | Büro | 110 | S-OFF | 8 h | Client-Team |
    | Telefonie | 120 | S-VOI | 24 h | Netzteam |
    | Drucker | 130 | S-PRN | 7 d | Client-Team |
    | Fertigung | 210 | S-OT | statisch | Instandhaltung |
    | Gäste | 900 | S-GST | 2 h | Netzteam |

    Änderungen an einem Switchport beantragen Sie per Ticket beim jeweils zuständigen Team. Freie Ports sind abgeschaltet.
  questions:
  - question: In welches VLAN gehören die Drucker?
    reference: "130"
    answers:
    - ["g", "VLAN 130 (`S-PRN`)"]
    - ["g", "Sie gehören ins VLAN 130. Die Lease gilt dort eine Woche, zuständig ist das Client-Team."]
    - ["c", "VLAN ⟦120⟧ (`S-PRN`)"]
    - ["g", "Drucker kommen ins VLAN 130. Die Lease gilt dort sieben ⟦Stunden⟧, zuständig ist das Client-Team."]
  - question: Wer ist für das Fertigungsnetz zuständig?
    reference: "Dafür ist die Instandhaltung zuständig."
    answers:
    - ["g", "Die Instandhaltung."]
    - ["g", "Um das Netz der Fertigung (VLAN 210) kümmert sich die Instandhaltung. Portänderungen beantragen Sie dort per Ticket."]
    - ["c", "⟦Das Netzteam.⟧"]
    - ["c", "Für das Netz der Fertigung (VLAN 210) ist ⟦das Client-Team⟧ zuständig. Portänderungen werden per Ticket beantragt."]
- language: de
  chunks:
  - |-
    Scheuersaugmaschine Purana 45 nach dem Einsatz
    1. Schmutzwasser über den schwarzen Schlauch ablassen. Der blaue Schlauch gehört zum Frischwassertank.
    2. Saugleiste abnehmen und mit lauwarmem Wasser abspülen, höchstens 40 °C.
    3. Ladekabel anschließen.
    Der Tankdeckel bleibt über Nacht offen, damit kein Geruch entsteht. Eine volle Ladung dauert sechs Stunden und reicht für 150 Minuten Betrieb. Hochdruckreiniger dürfen nicht verwendet werden.
  questions:
  - question: Was muss ich nach dem Einsatz der Purana 45 machen?
    reference: "Schmutzwasser ablassen, ¦ Saugleiste abspülen, ¦ Ladekabel anschließen ¦ und den Tankdeckel offen lassen."
    answers:
    - ["gggg", "1. Schmutzwasser über den schwarzen Schlauch ablassen.\n2. Saugleiste abnehmen und lauwarm abspülen.\n3. Ladekabel anschließen.\n4. Tankdeckel über Nacht offen lassen."]
    - ["gggg", "Entleeren Sie das Schmutzwasser, spülen Sie die Saugleiste ab und hängen Sie die Maschine ans Ladekabel. Den Tankdeckel lassen Sie offen, damit nichts riecht."]
    - ["gggc", "1. Schmutzwasser ablassen.\n2. Saugleiste mit höchstens 40 °C warmem Wasser abspülen.\n3. Ladekabel anschließen.\n4. Tankdeckel über Nacht ⟦fest verschließen⟧."]
    - ["gggg", "Lassen Sie das Schmutzwasser über den ⟦blauen⟧ Schlauch ab, spülen Sie die Saugleiste, schließen Sie das Ladekabel an und lassen Sie den Tankdeckel offen."]
  - question: Wie lange läuft die Maschine mit einer Ladung?
    reference: "150 Minuten"
    answers:
    - ["g", "Zweieinhalb Stunden."]
    - ["g", "Sie läuft mit vollem Akku 150 Minuten. Das Aufladen dauert sechs Stunden."]
    - ["c", "⟦Anderthalb⟧ Stunden."]
    - ["c", "Eine volle Ladung ⟦dauert 150 Minuten und reicht für sechs Stunden Betrieb⟧."]
- language: de
  chunks:
  - |-
    Benachrichtigungen im Monitoring Wachtara

    | Stufe | E-Mail | Chat | SMS | Anruf |
    |---|---|---|---|---|
    | Hinweis | | X | | |
    | Warnung | X | X | | |
    | Fehler | X | | X | |
    | Ausfall | X | X | X | X |

    Ein X markiert die genutzten Kanäle. Wird ein Ausfall nicht binnen 15 Minuten quittiert, ruft Wachtara die Betriebsleitung an. Während eines eingetragenen Wartungsfensters werden keine Meldungen verschickt.
  questions:
  - question: Which channels are used for a warning?
    reference: "Email ¦ and chat"
    answers:
    - ["gg", "Chat and email."]
    - ["gg", "Warnings go out by email and in chat. They trigger neither a text message nor a call."]
    - ["gc", "⟦SMS⟧ and email."]
    - ["gg", "Warnings go out by email and in chat, ⟦even⟧ during a scheduled maintenance window."]
  - question: Do I get a text message at the error level?
    reference: "Yes"
    answers:
    - ["g", "Yes, errors are sent by SMS and by email."]
    - ["g", "You do get one. Text messages are used for errors and outages."]
    - ["c", "⟦No, errors are sent by email only.⟧"]
    - ["g", "Yes, an error triggers a text message, an email ⟦and a phone call⟧."]
- language: de
  chunks:
  - |-
    Geschenke und Einladungen
    Geschenke von Geschäftspartnern dürfen Sie bis zu einem Wert von 35 Euro ohne Rückfrage annehmen, Einladungen zum Essen bis 60 Euro. Darüber brauchen Sie vorab die Zustimmung der Compliance-Stelle. Bargeld und Gutscheine sind unabhängig vom Betrag abzulehnen. Für Beschäftigte im Einkauf gilt bei Geschenken eine Grenze von 10 Euro. Genehmigte Zuwendungen tragen Sie innerhalb von 14 Tagen in das Zuwendungsregister ein.
  questions:
  - question: Darf ich einen Gutschein von einem Lieferanten annehmen?
    reference: "Nein, Gutscheine sind immer abzulehnen."
    answers:
    - ["g", "Nein, egal wie klein der Betrag ist."]
    - ["g", "Den müssen Sie ablehnen. Gutscheine sind wie Bargeld in jeder Höhe tabu."]
    - ["c", "⟦Ja, bis zu einem Wert von 35 Euro.⟧"]
    - ["g", "Nein, Gutscheine sind unabhängig vom Betrag abzulehnen. ⟦Das Angebot müssen Sie außerdem dem Betriebsrat melden.⟧"]
  - question: Bis zu welchem Wert darf ich mich zum Essen einladen lassen?
    reference: "Bis 60 Euro ohne Rückfrage. ¦ Darüber muss die Compliance-Stelle vorher zustimmen."
    answers:
    - ["gg", "Bis 60 €; wird es teurer, holen Sie vorher das Okay der Compliance-Stelle ein."]
    - ["gg", "Essenseinladungen bis 60 Euro dürfen Sie ohne Rückfrage annehmen. Darüber brauchen Sie vorab die Zustimmung der Compliance-Stelle. Genehmigte Einladungen gehören binnen zwei Wochen ins Zuwendungsregister."]
    - ["gc", "Bis 60 €; wird es teurer, holen Sie vorher das Okay ⟦des Einkaufs⟧ ein."]
    - ["cg", "Einladungen zum Essen dürfen Sie bis ⟦35 Euro⟧ ohne Rückfrage annehmen. Für teurere brauchen Sie vorab die Zustimmung der Compliance-Stelle. Genehmigte Zuwendungen tragen Sie ins Register ein."]
