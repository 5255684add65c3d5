# Model-written and model-labelled.
- language: de
  question: Auf welchem Port lauscht der Tavrix-Agent?
  reference: "7412"
  answers:
  - ["g", "Der Agent nimmt Verbindungen standardmäßig auf TCP 7412 an; die Konsole nutzt dagegen 8443."]
  - ["c", "Der Tavrix-Agent lauscht auf Port 8443. Port 7412 gehört der Konsole."]
  - ["g", "Port 7412."]
  - ["s", "Der Port wird bei der Installation in der Firewall freigeschaltet."]
- language: de
  question: Wie lange härtet der Klebstoff Fixolan aus?
  reference: "90 Minuten"
  answers:
  - ["g", "Anderthalb Stunden."]
  - ["c", "90 Sekunden"]
  - ["g", "Nach dem Fügen sollten die Teile fixiert bleiben. Fest ist die Verbindung nach 1,5 h, danach kann geschliffen werden."]
  - ["s", "Fixolan sollte 90 Minuten vor Gebrauch aus dem Kühlschrank genommen werden. Zur Aushärtung finde ich nichts."]
- language: de
  question: Darf ich den Poolwagen privat nutzen?
  reference: "Nein"
  answers:
  - ["g", "Die Fahrzeuge sind ausschließlich für dienstliche Fahrten bestimmt."]
  - ["c", "Privatfahrten sind kein Problem, solange Sie sie im Fahrtenbuch vermerken."]
  - ["c", "Ja."]
  - ["s", "Poolwagen buchen Sie über das Fuhrparkportal, den Schlüssel gibt es am Empfang."]
- language: de
  question: Mit welchem Befehl leere ich den Cache von Norvik?
  reference: "norvik cache purge --all"
  answers:
  - ["g", "Öffnen Sie ein Terminal und führen Sie `norvik cache purge --all` aus. Der nächste Start dauert dann etwas länger."]
  - ["c", "norvik cache list --all"]
  - ["g", "`norvik cache purge --all`"]
  - ["s", "Dafür bietet die Norvik-Kommandozeile einen eigenen Unterbefehl."]
- language: de
  question: Wer gibt Rahmenverträge frei?
  reference: "Die Einkaufsleitung"
  answers:
  - ["g", "They are approved by the head of purchasing."]
  - ["c", "The head of purchasing drafts them, but approval rests solely with the legal department."]
  - ["g", "Das letzte Wort hat die Leiterin des Einkaufs."]
  - ["s", "Framework contracts need approval before they are signed."]
- language: de
  question: Welches Anzugsmoment gilt für die Flanschschrauben?
  reference: "45 Nm"
  answers:
  - ["g", "Ziehen Sie sie über Kreuz mit fünfundvierzig Newtonmetern fest."]
  - ["c", "54 Nm"]
  - ["c", "Die Flanschschrauben werden mit 25 Nm angezogen, die Fußschrauben mit 45 Nm."]
  - ["g", "45 Newtonmeter"]
- language: de
  question: Wo liegt die Konfigurationsdatei von Quelldex?
  reference: "/etc/quelldex/server.toml"
  answers:
  - ["g", "Sie heißt server.toml und befindet sich im Verzeichnis /etc/quelldex."]
  - ["c", "/opt/quelldex/server.toml"]
  - ["s", "Die Datei ist im TOML-Format geschrieben und wird bei jedem Start neu eingelesen."]
  - ["g", "Quelldex liest seine Einstellungen aus `/etc/quelldex/server.toml`. Zum Bearbeiten sind Root-Rechte nötig."]
- language: de
  question: Ist der Sensor LX-40 wasserdicht?
  reference: "Ja"
  answers:
  - ["g", "Er kann dauerhaft untergetaucht werden, ohne dass Wasser eindringt."]
  - ["c", "Der Sensor LX-40 ist nicht wasserdicht."]
  - ["g", "Ja, ist er."]
  - ["s", "Ob der LX-40 wasserdicht ist, geht aus den Unterlagen nicht hervor."]
- language: de
  question: Auf welche Kostenstelle werden Messeauftritte gebucht?
  reference: "KST 4730"
  answers:
  - ["g", "4730"]
  - ["c", "Messeauftritte werden auf KST 4370 gebucht."]
  - ["g", "Standmiete, Aufbau und Catering laufen gemeinsam über die Kostenstelle 4730. Bitte geben Sie den Namen der Messe im Buchungstext an."]
  - ["s", "Die passende Kostenstelle nennt Ihnen das Controlling."]
- language: de
  question: Wie viel trägt ein Fachboden im Regal R7?
  reference: "250 kg"
  answers:
  - ["g", "Eine Vierteltonne."]
  - ["c", "Ein Fachboden im Regal R7 trägt bei gleichmäßig verteilter Last bis zu 350 kg; beachten Sie das Schild an der Stirnseite."]
  - ["g", "Bis zu 250 Kilogramm je Boden, sofern die Last gleichmäßig verteilt ist."]
  - ["s", "Das Regal R7 ist 250 cm hoch und hat fünf Fachböden."]
- language: de
  question: Bei welcher Temperatur werden Serumproben gelagert?
  reference: "−80 °C"
  answers:
  - ["g", "At eighty degrees below zero Celsius, in the ultra-low freezer."]
  - ["c", "Serum samples are kept at −20 °C."]
  - ["g", "-80 degrees C"]
  - ["s", "Serum samples must be labelled and stored upright."]
- language: de
  question: Was bedeutet der Fehlercode E17?
  reference: "Zulauf verstopft"
  answers:
  - ["g", "Die Maschine bekommt kein Wasser, weil die Zuleitung blockiert ist."]
  - ["c", "Ablauf verstopft"]
  - ["c", "E17 meldet eine offene Tür. Ein verstopfter Zulauf wird als E18 angezeigt."]
  - ["s", "E17 erscheint im Display, begleitet von einem Signalton."]
- language: de
  question: Wie oft werden die Leitern geprüft?
  reference: "Halbjährlich"
  answers:
  - ["g", "Alle sechs Monate."]
  - ["g", "Eine befähigte Person kontrolliert sämtliche Leitern und Tritte zweimal im Jahr und bringt anschließend eine Plakette an."]
  - ["c", "Alle zwei Jahre."]
  - ["s", "Die Leitern werden regelmäßig geprüft."]
- language: de
  question: Welche Umgebungsvariable steuert die Protokollstufe?
  reference: "BRIXA_LOG_LEVEL"
  answers:
  - ["g", "Setzen Sie z. B. `export BRIXA_LOG_LEVEL=debug`."]
  - ["c", "BRIXA_LOG_FILE"]
  - ["g", "Wie ausführlich protokolliert wird, bestimmt BRIXA_LOG_LEVEL; das Ziel legt BRIXA_LOG_FILE fest."]
  - ["s", "Es gibt die Stufen debug, info, warn und error."]
- language: de
  question: Brauche ich für das Wiki eine VPN-Verbindung?
  reference: "Nein."
  answers:
  - ["g", "Das Wiki ist aus jedem Netz direkt erreichbar, ein Browser genügt."]
  - ["c", "Ohne aktiven VPN-Tunnel lässt sich das Wiki nicht öffnen."]
  - ["g", "Brauchen Sie nicht."]
  - ["s", "Für die Netzlaufwerke brauchen Sie eine VPN-Verbindung."]
- language: de
  question: Wann ist Annahmeschluss im Wareneingang?
  reference: "15:30 Uhr"
  answers:
  - ["g", "Um halb vier nachmittags."]
  - ["c", "Um halb drei nachmittags."]
  - ["g", "Die Rampe öffnet um 6 Uhr. Lieferungen werden bis 15.30 Uhr angenommen, wer später kommt, muss bis zum Folgetag warten."]
  - ["c", "Annahmeschluss im Wareneingang ist um 17:30 Uhr."]
- language: de
  question: Welches Öl gehört in das Getriebe der Presse?
  reference: "Lubrena GX 220"
  answers:
  - ["g", "Der Hersteller schreibt GX 220 von Lubrena vor."]
  - ["c", "In das Getriebe der Presse gehört Lubrena GX 320."]
  - ["s", "Verwenden Sie nur freigegebenes Getriebeöl und mischen Sie keine Sorten."]
  - ["g", "Lubrena GX220, etwa vier Liter."]
- language: de
  question: Wo ist der Sammelplatz bei Feueralarm?
  reference: "Auf dem Parkplatz hinter Halle 3"
  answers:
  - ["g", "In the car park behind hall 3."]
  - ["c", "In the car park in front of hall 1."]
  - ["s", "Leave the building calmly, avoid the lifts and go to the assembly point."]
  - ["g", "Alle treffen sich auf der Parkfläche an der Rückseite von Halle 3."]
- language: de
  question: Wie groß darf ein Anhang im Ticketsystem sein?
  reference: "Höchstens 25 MB"
  answers:
  - ["g", "25 Megabyte"]
  - ["c", "Höchstens 25 GB"]
  - ["g", "Dateien über 25 MB weist das System ab; nutzen Sie dafür den Austauschordner."]
  - ["c", "Eine Größenbeschränkung gibt es im Ticketsystem nicht, Sie können auch lange Videos anhängen."]
- language: de
  question: Mit welchem Formular beantrage ich Bildungsurlaub?
  reference: "Formular P-12"
  answers:
  - ["g", "Füllen Sie den Vordruck P-12 aus und legen Sie das Kursprogramm bei."]
  - ["c", "Formular P-21"]
  - ["s", "Das Formular finden Sie im Intranet unter Personal."]
  - ["g", "P-12"]
- language: de
  question: In welche Richtung öffnet man das Entlüftungsventil?
  reference: "Gegen den Uhrzeigersinn"
  answers:
  - ["g", "Linksherum."]
  - ["c", "Im Uhrzeigersinn."]
  - ["g", "Halten Sie ein Tuch darunter und drehen Sie das Ventil langsam nach links, bis es zischt."]
  - ["s", "Öffnen Sie es vorsichtig mit dem Vierkantschlüssel, da heißes Wasser austreten kann."]
- language: de
  question: Werden Überstunden auf Wunsch ausgezahlt?
  reference: "Ja."
  answers:
  - ["g", "Wer möchte, bekommt die Mehrarbeit mit der nächsten Abrechnung vergütet."]
  - ["c", "Mehrarbeit lässt sich ausschließlich durch Freizeit ausgleichen."]
  - ["s", "Ihre Überstunden sehen Sie im Zeitkonto."]
  - ["g", "Das ist möglich."]
- language: de
  question: Wie lang ist das Zahlungsziel für Neukunden?
  reference: "14 Tage"
  answers:
  - ["g", "Zwei Wochen ab Rechnungsdatum."]
  - ["c", "Neukunden haben 7 Tage Zeit, Bestandskunden 14 Tage."]
  - ["g", "Bestandskunden erhalten 30 Tage. Wer zum ersten Mal bestellt, muss binnen vierzehn Tagen zahlen."]
  - ["s", "Neukunden können ihre Bestellung 14 Tage lang widerrufen."]
- language: de
  question: Mit welcher Tastenkombination dupliziere ich eine Zeile in Planora?
  reference: "Strg+Umschalt+D"
  answers:
  - ["g", "Ctrl + Shift + D"]
  - ["c", "Strg+Alt+D"]
  - ["g", "Markieren Sie die Zeile, halten Sie Strg und die Umschalttaste gedrückt und tippen Sie D."]
  - ["s", "Duplizierte Zeilen erscheinen direkt unter dem Original."]
- language: de
  question: Welche Handschuhe trägt man beim Ansetzen der Beize?
  reference: "Handschuhe aus Butylkautschuk"
  answers:
  - ["g", "Butylhandschuhe."]
  - ["c", "Tragen Sie Nitrilhandschuhe; Handschuhe aus Butylkautschuk sind dafür ungeeignet."]
  - ["s", "Beim Ansetzen der Beize sind geeignete Handschuhe und ein Visier Pflicht."]
  - ["g", "Latex hält der Beize nicht stand, deshalb sind Modelle aus Butylgummi vorgeschrieben."]
- language: de
  question: Wann endet der Support für Merlix 4?
  reference: "Am 31. März 2027"
  answers:
  - ["g", "31.03.2027"]
  - ["g", "Merlix 4 is supported until the end of March 2027."]
  - ["c", "Support for Merlix 4 ends on March 31, 2026."]
  - ["s", "We recommend moving to Merlix 5 well before support ends."]
- language: de
  question: Welcher Betriebsdruck ist am Greifer einzustellen?
  reference: "Zwischen 5,5 und 6 bar"
  answers:
  - ["g", "5,5–6,0 bar"]
  - ["c", "Zwischen 6,5 und 8 bar"]
  - ["g", "Drehen Sie am Regler, bis das Manometer mindestens 550 und höchstens 600 kPa zeigt."]
  - ["s", "Den Betriebsdruck stellen Sie an der Wartungseinheit links am Gestell ein."]
- language: de
  question: Welche Rolle braucht man, um Projekte zu löschen?
  reference: "Mandantenadministrator"
  answers:
  - ["g", "Das darf nur der Admin des Mandanten."]
  - ["c", "Dafür reicht die Rolle Bearbeiter, ein Mandantenadministrator wird nicht benötigt."]
  - ["s", "Gelöschte Projekte bleiben 30 Tage im Papierkorb."]
  - ["c", "Projektleiter"]
- language: de
  question: Unter welcher Durchwahl erreiche ich den Werkschutz?
  reference: "-2299"
  answers:
  - ["g", "Wählen Sie intern die 2299, die Stelle ist rund um die Uhr besetzt."]
  - ["c", "Den Werkschutz erreichen Sie unter -2929."]
  - ["g", "2299"]
  - ["s", "Der Werkschutz sitzt an Tor 1 und ist telefonisch erreichbar."]
- language: de
  question: Muss der Server nach dem Lizenzimport neu gestartet werden?
  reference: "Nein, ein Neustart ist nicht nötig."
  answers:
  - ["g", "Nein."]
  - ["g", "Die Lizenz greift sofort im laufenden Betrieb."]
  - ["c", "Ja, ein Neustart ist nötig."]
  - ["c", "Die Lizenzdatei wird unter Einstellungen hochgeladen und erst wirksam, nachdem der Server einmal neu gebootet hat."]
- language: de
  question: Wie hoch ist die Kilometerpauschale?
  reference: "0,35 € pro Kilometer"
  answers:
  - ["g", "35 Cent."]
  - ["c", "0,53 € pro Kilometer"]
  - ["g", "Für Dienstfahrten mit dem eigenen Auto erstatten wir 35 ct/km. Parkgebühren werden gesondert abgerechnet."]
  - ["s", "Die Pauschale deckt Kraftstoff und Verschleiß ab und wird pro Kilometer berechnet."]
- language: de
  question: Welche Farbe haben die Etiketten für gesperrte Ware?
  reference: "Orange"
  answers:
  - ["g", "Freigegebene Paletten sind grün markiert, gesperrte tragen einen orangefarbenen Aufkleber."]
  - ["c", "Gesperrte Ware ist rot etikettiert, Orange steht für Muster."]
  - ["g", "Sie sind orange."]
  - ["s", "Gesperrte Ware erhält ein gut sichtbares farbiges Etikett."]
- language: de
  question: Welche Option startet einen Probelauf von dossync?
  reference: "--simulate"
  answers:
  - ["g", "Mit `dossync push --simulate` sehen Sie, was passieren würde, ohne dass Dateien verändert werden."]
  - ["c", "Verwenden Sie `--dry-run`."]
  - ["s", "Ein Probelauf empfiehlt sich vor jedem größeren Abgleich."]
  - ["g", "Der Schalter --simulate."]
- language: de
  question: Wie viel Probe wird für den Schnelltest benötigt?
  reference: "500 µl"
  answers:
  - ["g", "Half a millilitre."]
  - ["c", "The rapid test needs 500 ml of sample."]
  - ["g", "Pipette 0.5 ml into the well and read the result after ten minutes."]
  - ["s", "Only a small amount of sample is needed."]
- language: de
  question: Können Werkstudierende das Jobticket bekommen?
  reference: "Ja"
  answers:
  - ["g", "Es steht allen Beschäftigten offen, studentische Kräfte eingeschlossen."]
  - ["c", "Das Jobticket gibt es für alle Beschäftigten außer Werkstudierenden."]
  - ["s", "Das Jobticket kostet 29 Euro im Monat und gilt im gesamten Verbund."]
  - ["c", "Leider nicht."]
- language: de
  question: In welchem Format exportiert Kontaro die Buchungen?
  reference: "Als CSV-Datei"
  answers:
  - ["g", "Als kommagetrennte Textdatei (.csv)."]
  - ["c", "Kontaro importiert zwar CSV-Dateien, exportiert aber nur XML."]
  - ["g", "CSV"]
  - ["s", "Den Export starten Sie unter Berichte > Buchungen."]
- language: de
  question: Welche Abteilung verwaltet die Schließanlage?
  reference: "Gebäudemanagement und Technik"
  answers:
  - ["g", "Schlüssel und Transponder liegen in der Verantwortung der Abteilung Gebäudemanagement & Technik."]
  - ["c", "Die Personalabteilung."]
  - ["s", "Verlorene Schlüssel sind der zuständigen Abteilung sofort zu melden."]
  - ["g", "Das macht „Gebäudemanagement und Technik“."]
- language: de
  question: Wie schnell dürfen Stapler in der Halle fahren?
  reference: "Maximal 6 km/h"
  answers:
  - ["g", "Nicht schneller als sechs Stundenkilometer."]
  - ["c", "In der Halle maximal 12 km/h, an der Rampe maximal 6 km/h."]
  - ["g", "Auf dem Hof sind 15 km/h erlaubt, drinnen gilt Tempo 6."]
  - ["s", "Die Geschwindigkeit ist stets an Sicht und Ladung anzupassen."]
- language: de
  question: Welche Artikelnummer hat der Ersatzfilter?
  reference: "FT-8820-B"
  answers:
  - ["g", "Bestellen Sie FT-8820-B; die Packung enthält zwei Stück."]
  - ["c", "Der Ersatzfilter hat die Artikelnummer FT-8820-D."]
  - ["s", "Dazu liegen mir keine Angaben vor."]
  - ["g", "Art.-Nr. FT-8820-B"]
- language: de
  question: Was passiert mit Resturlaub?
  reference: "Resturlaub, der nicht genommen wurde, verfällt am 30. April des Folgejahres."
  answers:
  - ["g", "Übrige Tage können Sie noch bis Ende April des nächsten Jahres nutzen, danach sind sie weg."]
  - ["c", "Resturlaub, der nicht genommen wurde, verfällt am 30. Juni des Folgejahres."]
  - ["s", "Ihren Resturlaub sehen Sie im Personalportal."]
  - ["c", "Er bleibt unbegrenzt erhalten."]
- language: de
  question: Was tue ich, wenn die Statusleuchte rot blinkt?
  reference: "Wenn die Statusleuchte rot blinkt, muss der Akku getauscht werden."
  answers:
  - ["g", "Neuen Akku einsetzen."]
  - ["c", "Wenn die Statusleuchte rot blinkt, muss der Filter getauscht werden; mit dem Akku hat das nichts zu tun."]
  - ["g", "Rotes Blinken zeigt an, dass die Batterie am Ende ist. Ersetzen Sie sie, Ihre Einstellungen bleiben dabei erhalten."]
  - ["s", "Die Statusleuchte sitzt neben dem Akkufach und kann grün, gelb oder rot blinken."]
- language: de
  question: Wozu dient der Wartungsmodus in Veldora?
  reference: "Der Wartungsmodus sorgt dafür, dass keine Alarme versendet werden."
  answers:
  - ["g", "Er schaltet die Alarmbenachrichtigungen stumm."]
  - ["c", "Der Wartungsmodus sorgt dafür, dass alle Alarme sofort versendet werden."]
  - ["g", "While it is on, Veldora sends out no alerts, so nobody is paged during planned work."]
  - ["s", "You can enable maintenance mode per host from the context menu."]
- language: de
  question: Wer entscheidet über Reklamationen?
  reference: "Über Reklamationen entscheidet die Qualitätssicherung, eine Stabsstelle der Werksleitung."
  answers:
  - ["g", "Die Qualitätssicherung, die als Stabsstelle direkt an der Werksleitung hängt."]
  - ["c", "Über Reklamationen entscheidet der Vertrieb, die Qualitätssicherung wird nur informiert."]
  - ["s", "Reklamationen werden im Kundenportal erfasst und innerhalb einer Woche entschieden."]
  - ["g", "Der Vertrieb nimmt Beanstandungen entgegen, ob sie anerkannt werden, bestimmt aber die QS."]
- language: de
  question: Wann laufen die Datensicherungen?
  reference: "Die Sicherungen laufen jede Nacht zwischen 1 und 3 Uhr."
  answers:
  - ["g", "Täglich 01:00–03:00."]
  - ["c", "Die Sicherungen laufen nur sonntags zwischen 1 und 3 Uhr."]
  - ["g", "Das Backup startet allnächtlich um eins und ist zwei Stunden später fertig. In dieser Zeit kann das System träge reagieren."]
  - ["s", "Die Sicherungen laufen automatisch und werden verschlüsselt abgelegt."]
- language: de
  question: Wo finde ich die Allgemeinen Geschäfts- und Lieferbedingungen?
  reference: "Die Allgemeinen Geschäfts- und Lieferbedingungen liegen im Intranet unter Recht und Compliance."
  answers:
  - ["g", "Intranet > Recht und Compliance."]
  - ["c", "Die Allgemeinen Geschäfts- und Lieferbedingungen liegen im Intranet unter Marketing und Vertrieb."]
  - ["s", "Sie wurden zuletzt im Januar überarbeitet und gelten für alle Aufträge."]
  - ["g", "Öffnen Sie das Mitarbeiterportal im Intranet; im Bereich „Recht & Compliance“ steht die aktuelle Fassung als PDF."]
- language: de
  question: Warum muss die Zentrifuge austariert werden?
  reference: "Sie muss austariert werden, weil eine Unwucht das Rotorlager beschädigt."
  answers:
  - ["g", "Bei ungleicher Beladung läuft der Rotor unrund, und das ruiniert sein Lager."]
  - ["s", "Stellen Sie gleich schwere Röhrchen immer einander gegenüber."]
  - ["c", "Nur wegen der Lautstärke; dem Rotorlager schadet eine Unwucht nicht."]
  - ["g", "Sonst drohen Lagerschäden durch Unwucht."]
- language: de
  question: Darf ich private USB-Sticks anschließen?
  reference: "Nein, private Datenträger sind an Firmenrechnern verboten."
  answers:
  - ["g", "Das ist untersagt."]
  - ["c", "Ja, private Datenträger sind an Firmenrechnern erlaubt."]
  - ["g", "Aus Sicherheitsgründen dürfen nur Sticks verwendet werden, die von der IT ausgegeben wurden. Sie bekommen einen am Servicepunkt."]
  - ["s", "Die USB-Anschlüsse befinden sich an der Rückseite der Dockingstation."]
- language: de
  question: Ab wann brauche ich ein ärztliches Attest?
  reference: "Wer krank ist, braucht ab dem vierten Krankheitstag ein Attest."
  answers:
  - ["g", "Sobald Sie länger als drei Tage ausfallen."]
  - ["c", "Wer krank ist, braucht ab dem ersten Krankheitstag ein Attest."]
  - ["s", "Melden Sie sich am ersten Tag bis 9 Uhr bei Ihrer Führungskraft krank."]
  - ["g", "Ab Tag 4."]
- language: de
  question: Was geschieht nach fünf falschen Passworteingaben?
  reference: "Nach fünf Fehlversuchen, die aufeinander folgen, wird das Konto für 30 Minuten gesperrt."
  answers:
  - ["g", "Sie können sich eine halbe Stunde lang nicht anmelden."]
  - ["c", "Nach fünf Fehlversuchen wird das Konto für 30 Tage gesperrt."]
  - ["g", "The account is locked for half an hour."]
  - ["s", "Passwords must be changed every 30 days and cannot be reused."]
- language: de
  question: Nach welchem Prinzip wird im Kühllager entnommen?
  reference: "Entnommen wird zuerst die Ware, deren Haltbarkeit am frühesten endet."
  answers:
  - ["g", "Nach FEFO: Was als Nächstes abläuft, geht als Erstes raus."]
  - ["c", "Entnommen wird zuerst die Ware, deren Haltbarkeit am spätesten endet."]
  - ["s", "Jede Entnahme wird gescannt, die Haltbarkeit steht auf dem Etikett."]
  - ["g", "Kürzestes MHD zuerst."]
- language: de
  question: Wie wird der Bonus berechnet?
  reference: "Sofern die Ziele erreicht sind, beträgt der Bonus 7,5 Prozent des Jahresgehalts."
  answers:
  - ["g", "Bei Zielerreichung gibt es siebeneinhalb Prozent dessen, was Sie im Jahr verdienen."]
  - ["c", "Sofern die Ziele erreicht sind, beträgt der Bonus 7,5 Prozent des Monatsgehalts."]
  - ["s", "Die Ziele werden im Januar vereinbart, ausgezahlt wird im April des Folgejahres."]
  - ["c", "Pauschal 750 Euro für alle."]
- language: de
  question: Wo wird der Rückflussverhinderer eingebaut?
  reference: "Der Rückflussverhinderer sitzt zwischen Pumpe und Druckbehälter."
  answers:
  - ["g", "In Fließrichtung hinter der Pumpe und vor dem Druckkessel."]
  - ["c", "Der Rückflussverhinderer sitzt zwischen Druckbehälter und Zapfstelle."]
  - ["s", "Achten Sie beim Einbau auf den Pfeil am Gehäuse."]
  - ["g", "Er kommt in die Leitung, die von der Pumpe zum Druckbehälter führt. Dichten Sie die Gewinde mit PTFE-Band ab."]
- language: de
  question: Kann ich eine gebuchte Rechnung noch ändern?
  reference: "Nein, sobald eine Rechnung gebucht ist, lässt sie sich nicht mehr bearbeiten."
  answers:
  - ["g", "Mit der Buchung wird der Beleg festgeschrieben. Bei Fehlern bleibt nur das Storno."]
  - ["c", "Auch wenn eine Rechnung gebucht ist, lässt sie sich noch bearbeiten."]
  - ["g", "Geht nicht."]
  - ["s", "Gebuchte Rechnungen erkennen Sie am grünen Haken in der Übersicht."]
- language: de
  question: Welche Einstellung hat bei Konflikten Vorrang?
  reference: "Bei Konflikten überschreibt die Projekteinstellung die globale Einstellung."
  answers:
  - ["g", "Die des Projekts."]
  - ["c", "Bei Konflikten überschreibt die globale Einstellung die Projekteinstellung."]
  - ["g", "Globale Werte dienen nur als Vorgabe und treten zurück, sobald im Projekt etwas anderes steht."]
  - ["s", "Es gibt globale Einstellungen und Projekteinstellungen; Konflikte werden im Protokoll vermerkt."]
- language: de
  question: Wie lange werden Bewerbungsunterlagen aufbewahrt?
  reference: "Unterlagen von Personen, die eine Absage erhalten haben, werden nach sechs Monaten gelöscht."
  answers:
  - ["g", "Ein halbes Jahr nach der Absage werden sie vernichtet."]
  - ["c", "Unterlagen von Personen, die eine Absage erhalten haben, werden nach sechs Wochen gelöscht."]
  - ["s", "So lange, wie es die Datenschutzrichtlinie vorsieht."]
  - ["g", "6 Monate."]
- language: de
  question: Wie viel Kühlmittel fasst der Tank?
  reference: "Laut Datenblatt, Stand Mai 2024, fasst der Tank 2,5 Liter."
  answers:
  - ["g", "2500 ml"]
  - ["c", "Laut Datenblatt, Stand Mai 2024, fasst der Tank 25 Liter."]
  - ["g", "The tank holds two and a half litres; fill it only when the machine is cold."]
  - ["s", "Fill the tank up to the MAX mark."]
- language: de
  question: Wer trägt die Kosten einer Rücksendung?
  reference: "Die Kosten für Verpackung und Versand trägt bei Rücksendungen der Kunde."
  answers:
  - ["g", "Der Käufer."]
  - ["c", "Die Kosten für Verpackung und Versand trägt bei Rücksendungen der Lieferant."]
  - ["c", "Retouren sind für Kunden gratis. Das Etikett liegt jedem Paket bei und kann in jeder Filiale abgegeben werden."]
  - ["s", "Der Kunde meldet die Rücksendung im Portal an."]
- language: de
  question: Was macht der Befehl `helvo freeze`?
  reference: "Er setzt die Datenbank in einen Zustand, in dem nur noch gelesen werden kann."
  answers:
  - ["g", "Aktiviert den Schreibschutz der Datenbank."]
  - ["c", "Er setzt die Datenbank in einen Zustand, in dem nicht mehr gelesen werden kann."]
  - ["g", "Danach funktionieren Abfragen weiter, Änderungen werden jedoch abgelehnt. Mit `helvo thaw` heben Sie das wieder auf."]
  - ["s", "Der Befehl ist seit Version 3 verfügbar und erfordert Adminrechte auf der Datenbank."]
- language: de
  question: Gilt die Helmpflicht auch für Besucher?
  reference: "Ja, jeder, der die Gießerei betritt, muss einen Helm tragen."
  answers:
  - ["g", "Ja, ausnahmslos."]
  - ["g", "Auch Gäste kommen nur mit Kopfschutz in die Gießerei; Leihhelme liegen an der Pforte."]
  - ["c", "Jeder, der in der Gießerei arbeitet, muss einen Helm tragen, Besucher sind davon befreit."]
  - ["s", "Besucher müssen sich anmelden und einen Ausweis tragen."]
- language: de
  question: Wann wird die Waage kalibriert?
  reference: "Um Messfehler zu vermeiden, wird die Waage vor jeder Schicht kalibriert."
  answers:
  - ["g", "Immer bevor eine neue Schicht anfängt."]
  - ["c", "Um Messfehler zu vermeiden, wird die Waage einmal im Monat kalibriert."]
  - ["s", "Die Waage wird vor jeder Schicht abgewischt. Zum Kalibrieren dient ein Prüfgewicht."]
  - ["g", "Jede Schicht beginnt erst, wenn die Kalibrierung erledigt ist; das Ergebnis kommt ins Gerätebuch."]
- language: de
  question: An wen melde ich eine verdächtige E-Mail?
  reference: "Wenn Sie vermuten, dass eine E-Mail gefälscht ist, melden Sie sie dem Sicherheitsteam."
  answers:
  - ["g", "Ans Security-Team."]
  - ["c", "Melden Sie sie nicht dem Sicherheitsteam, sondern Ihrer Führungskraft."]
  - ["s", "Klicken Sie auf keine Links und öffnen Sie keine Anhänge."]
  - ["g", "Phishing erkennt man oft an fremden Absendern. Leiten Sie solche Nachrichten an die Kollegen der IT-Sicherheit weiter."]
- language: de
  question: Wie werden Lithiumakkus versendet?
  reference: "Lithiumakkus dürfen, auch in kleinen Mengen, nur auf der Straße transportiert werden."
  answers:
  - ["g", "Ausschließlich per Straßentransport, egal wie wenige es sind."]
  - ["c", "Lithiumakkus dürfen in kleinen Mengen auch per Luftfracht transportiert werden."]
  - ["s", "Kleben Sie die Pole ab und bringen Sie das Gefahrzettelsymbol an."]
  - ["g", "By road only, whatever the quantity."]
- language: de
  question: Wie lange gilt ein Einladungslink?
  reference: "Ein Einladungslink, einmal verschickt, bleibt 72 Stunden gültig."
  answers:
  - ["g", "Drei Tage."]
  - ["c", "Zwei Tage."]
  - ["g", "Die eingeladene Person erhält eine E-Mail. Reagiert sie nicht binnen 72 h, läuft der Link ab und muss neu erzeugt werden."]
  - ["c", "Ein Einladungslink bleibt 24 Stunden gültig, ein Freigabelink 72 Stunden."]
- language: de
  question: Was ist ein Springer?
  reference: "Ein Springer ist eine Fachkraft, die ausgefallene Kollegen an wechselnden Linien vertritt."
  answers:
  - ["g", "Jemand, der keinen festen Platz hat und dort aushilft, wo gerade Personal fehlt."]
  - ["c", "Ein Springer ist ein Förderband, das Teile zwischen wechselnden Linien transportiert."]
  - ["s", "Springer erhalten eine monatliche Zulage und werden von der Schichtleitung benannt."]
  - ["g", "Eine flexible Vertretung für Ausfälle an verschiedenen Linien."]
- language: de
  question: Welcher Wechselkurs gilt für Auslandsbelege?
  reference: "Maßgeblich ist der Kurs des Tages, an dem der Beleg ausgestellt wurde."
  answers:
  - ["g", "Der Tageskurs zum Belegdatum."]
  - ["c", "Maßgeblich ist der Kurs des Tages, an dem der Beleg eingereicht wurde."]
  - ["s", "Fremdwährungen rechnet das System automatisch in Euro um."]
  - ["c", "Der Monatsdurchschnitt."]
- language: de
  question: Wie aktualisiere ich den Tavrix-Agenten?
  reference: "Stoppen Sie den Dienst mit `tavrix stop`, ¦ führen Sie `tavrix upgrade --stable` aus ¦ und starten Sie den Rechner neu."
  answers:
  - ["ggg", "1. `tavrix stop`\n2. `tavrix upgrade --stable`\n3. Reboot"]
  - ["gcg", "Stoppen Sie den Dienst mit `tavrix stop`, führen Sie `tavrix upgrade --beta` aus und starten Sie den Rechner neu."]
  - ["sgs", "Die neue Version holen Sie mit `tavrix upgrade --stable`. Der Download ist rund 80 MB groß."]
  - ["cgc", "Lassen Sie den Dienst laufen und geben Sie `tavrix upgrade --stable` ein. Ein Neustart entfällt."]
- language: de
  question: Wie hoch darf der Hotelpreis sein?
  reference: "Im Inland sind 110 Euro pro Nacht erlaubt, ¦ im Ausland 160 Euro."
  answers:
  - ["gg", "Deutschland: 110 €, andere Länder: 160 €."]
  - ["cc", "Im Inland sind 160 Euro pro Nacht erlaubt, im Ausland 110 Euro."]
  - ["gs", "Buchen Sie über das Reiseportal. Bei Inlandsreisen liegt die Grenze bei 110 Euro je Übernachtung."]
  - ["gc", "110 Euro, egal ob im In- oder Ausland."]
- language: de
  question: Welche Schutzausrüstung ist in der Schleiferei Pflicht?
  reference: "Schutzbrille, ¦ Gehörschutz ¦ und Sicherheitsschuhe der Klasse S3."
  answers:
  - ["ggg", "Augen und Ohren müssen geschützt sein, an die Füße gehören S3-Schuhe."]
  - ["ggc", "Schutzbrille, Gehörschutz und Sicherheitsschuhe der Klasse S1."]
  - ["sgs", "Wegen des Lärms sind Ohrstöpsel oder Kapseln zu tragen."]
  - ["gcs", "Eine Schutzbrille ist vorgeschrieben, Gehörschutz ist freiwillig."]
- language: de
  question: Darf ich Geschenke von Lieferanten annehmen?
  reference: "Ja, solange der Wert 30 Euro nicht übersteigt. ¦ Bargeld darf nie angenommen werden."
  answers:
  - ["gg", "Kleinigkeiten bis 30 € sind in Ordnung, Geld ist immer tabu."]
  - ["gc", "Ja, bis 30 Euro, und in diesem Rahmen auch Bargeld."]
  - ["cg", "Ja, solange der Wert 80 Euro nicht übersteigt. Bargeld darf nie angenommen werden."]
  - ["ss", "Der Umgang mit Zuwendungen ist im Verhaltenskodex geregelt, den alle jährlich bestätigen."]
- language: de
  question: Wie wechsle ich das Sägeblatt?
  reference: "Ziehen Sie den Netzstecker. ¦ Drücken Sie die Spindelarretierung ¦ und lösen Sie die Schraube im Uhrzeigersinn. ¦ Setzen Sie das neue Blatt so ein, dass der Pfeil nach vorn zeigt."
  answers:
  - ["gggg", "Unplug the saw, hold the spindle lock, undo the bolt clockwise and fit the new blade with its arrow facing forward."]
  - ["ggcc", "1. Disconnect from the mains.\n2. Press the spindle lock.\n3. Loosen the bolt anticlockwise.\n4. Insert the blade with the arrow pointing backwards."]
  - ["gssg", "Säge vom Strom trennen. Beim neuen Blatt muss der Pfeil nach vorn weisen."]
- language: de
  question: Welche Regeln gelten für Passwörter?
  reference: "Ein Passwort muss mindestens 14 Zeichen lang sein ¦ und ein Sonderzeichen enthalten. ¦ Es wird einmal im Jahr geändert."
  answers:
  - ["ggg", "14 Stellen oder mehr, darunter ein Symbol wie ! oder #; Wechsel alle zwölf Monate."]
  - ["cgg", "Ein Passwort darf höchstens 14 Zeichen lang sein und muss ein Sonderzeichen enthalten. Es wird einmal im Jahr geändert."]
  - ["gsc", "Mindestens vierzehn Zeichen, jedes Quartal neu."]
  - ["sgs", "Wählen Sie nichts, was leicht zu erraten ist. Ohne Sonderzeichen lehnt das System die Eingabe ab."]
- language: de
  question: Was mache ich bei einem Transportschaden?
  reference: "Fotografieren Sie den Schaden, ¦ lassen Sie ihn vom Fahrer auf dem Frachtbrief bestätigen ¦ und melden Sie ihn innerhalb von 24 Stunden dem Einkauf."
  answers:
  - ["ggg", "Bilder machen, den Vermerk im Frachtbrief vom Fahrer abzeichnen lassen, binnen eines Tages den Einkauf informieren."]
  - ["ggc", "Fotografieren Sie den Schaden, lassen Sie ihn vom Fahrer auf dem Frachtbrief bestätigen und melden Sie ihn innerhalb von 14 Tagen dem Einkauf."]
  - ["gss", "Halten Sie alles mit der Kamera fest und stellen Sie die Palette in die Sperrzone."]
  - ["scg", "Eine Bestätigung des Fahrers ist unnötig. Der Einkauf muss aber spätestens nach 24 h Bescheid wissen."]
- language: de
  question: Wie lang ist die Kündigungsfrist?
  reference: "Während der Probezeit beträgt sie zwei Wochen; ¦ danach sind es drei Monate zum Quartalsende."
  answers:
  - ["gg", "14 Tage in der Probezeit, später ein Vierteljahr zum Ende eines Quartals."]
  - ["gc", "Während der Probezeit beträgt sie zwei Wochen, danach sind es drei Wochen zum Monatsende."]
  - ["sg", "Nach bestandener Probezeit: 3 Monate zum Quartalsende."]
  - ["cs", "Solange Sie in der Probezeit sind, können beide Seiten mit vier Wochen Frist kündigen. Das muss schriftlich geschehen."]
- language: de
  question: Was bedeuten die Farben der Signalsäule?
  reference: "Grün bedeutet Automatikbetrieb, ¦ Gelb Materialmangel, ¦ Rot eine Störung ¦ und Blau, dass die Wartung fällig ist."
  answers:
  - ["gggg", "- grün: Anlage läuft automatisch\n- gelb: Nachschub fehlt\n- rot: Fehler\n- blau: Service steht an"]
  - ["gcgc", "Grün bedeutet Automatikbetrieb, Blau Materialmangel, Rot eine Störung und Gelb, dass die Wartung fällig ist."]
  - ["ssgs", "Die Säule hat vier Leuchten und ist von überall zu sehen. Bei Rot liegt ein Fehler vor."]
  - ["cggs", "Grün heißt Handbetrieb, bei Gelb geht das Material aus, bei Rot ist die Anlage gestört."]
- language: de
  question: Wie stelle ich ein Backup in Quelldex wieder her?
  reference: "Lassen Sie sich mit `qdx snap list` die Sicherungen anzeigen. ¦ Spielen Sie die Sicherung, die Sie brauchen, mit `qdx snap restore <ID>` ein. ¦ Zum Schluss muss der Index neu aufgebaut werden."
  answers:
  - ["ggg", "ID per `qdx snap list` heraussuchen, dann `qdx snap restore <ID>`, anschließend reindizieren."]
  - ["gcs", "Lassen Sie sich mit `qdx snap list` die Sicherungen anzeigen und spielen Sie sie mit `qdx snap load <ID>` ein."]
  - ["sgc", "`qdx snap restore <ID>` genügt. Den Index müssen Sie nicht neu aufbauen."]
- language: de
  question: Wer genehmigt Bestellungen?
  reference: "Bis 1.000 Euro genehmigt die Teamleitung, ¦ zwischen 1.000 und 10.000 Euro die Bereichsleitung ¦ und darüber die Geschäftsführung."
  answers:
  - ["ggg", "Up to €1,000: team lead. From there to €10,000: division head. Anything higher: the managing directors."]
  - ["ccg", "The division head signs up to €1,000, the team lead between €1,000 and €10,000, and the managing directors above that."]
  - ["gss", "Kleine Bestellungen bis tausend Euro zeichnet Ihr Teamleiter ab."]
  - ["ssg", "Das hängt vom Betrag ab. Über 10.000 € muss die Geschäftsführung zustimmen."]
- language: de
  question: Wie verhalte ich mich, wenn Säure ins Auge gelangt?
  reference: "Spülen Sie das Auge mindestens 15 Minuten an der Augendusche ¦ und suchen Sie danach, auch wenn Sie keine Schmerzen haben, einen Arzt auf."
  answers:
  - ["gg", "Eine Viertelstunde oder länger unter die Augendusche, dann in jedem Fall ärztlich untersuchen lassen."]
  - ["gc", "Spülen Sie das Auge mindestens 15 Minuten an der Augendusche. Wenn Sie keine Schmerzen haben, brauchen Sie keinen Arzt."]
  - ["cg", "Zwei Minuten Spülen reichen, danach immer zum Arzt."]
  - ["ss", "Jeder Vorfall wird ins Verbandbuch eingetragen. Die Augendusche wird monatlich geprüft."]
- language: de
  question: Welche Voraussetzungen hat der Planora-Server?
  reference: "Er benötigt vier CPU-Kerne, ¦ 16 GB Arbeitsspeicher ¦ sowie 200 GB freien Plattenplatz."
  answers:
  - ["ggg", "Quad-Core, 16 GB RAM, 0,2 TB Festplatte."]
  - ["ccg", "Er benötigt 16 CPU-Kerne, 4 GB Arbeitsspeicher sowie 200 GB freien Plattenplatz."]
  - ["sgs", "Planora läuft auch in einer virtuellen Maschine, sofern diese 16 Gigabyte Hauptspeicher hat."]
  - ["ggc", "4 Kerne, 16 GB RAM und 20 GB auf der Platte."]
- language: de
  question: Wie viele Tage darf ich im Homeoffice arbeiten?
  reference: "Erlaubt sind drei Tage pro Woche. ¦ Auszubildende, die im ersten Lehrjahr sind, dürfen nicht von zu Hause arbeiten."
  answers:
  - ["gs", "Drei pro Woche."]
  - ["gg", "Bis zu 3 Wochentage. Azubis müssen im ersten Jahr allerdings immer vor Ort sein."]
  - ["gc", "Erlaubt sind drei Tage pro Woche, auch für Auszubildende, die im ersten Lehrjahr sind."]
  - ["cg", "Drei Tage pro Monat; Azubis im 1. Lehrjahr sind ausgeschlossen."]
- language: de
  question: Wie richte ich die Zwei-Faktor-Anmeldung ein?
  reference: "Installieren Sie die App Sekura, ¦ scannen Sie den QR-Code, der im Profil angezeigt wird, ¦ und geben Sie den sechsstelligen Code ein. ¦ Drucken Sie die Notfallcodes aus."
  answers:
  - ["gggg", "1. Sekura aufs Handy laden\n2. QR-Code aus dem Profil abfotografieren\n3. Die 6 Ziffern eintippen\n4. Notfallcodes auf Papier ausgeben"]
  - ["ggcs", "Installieren Sie die App Sekura, scannen Sie den QR-Code im Profil und geben Sie den vierstelligen Code ein."]
  - ["gssc", "Sie brauchen dazu Sekura auf dem Smartphone. Die Notfallcodes dürfen keinesfalls ausgedruckt werden."]
- language: de
  question: Wann hat die Kantine geöffnet?
  reference: "Frühstück gibt es zwischen 7 und 9 Uhr, ¦ Mittagessen zwischen 11:30 und 14 Uhr. ¦ Am Wochenende ist geschlossen."
  answers:
  - ["ggg", "Nur montags bis freitags: morgens von sieben bis neun, mittags von halb zwölf bis zwei."]
  - ["gcg", "Frühstück gibt es zwischen 7 und 9 Uhr, Mittagessen zwischen 12:30 und 15 Uhr. Am Wochenende ist geschlossen."]
  - ["sgs", "Mittags 11:30–14:00."]
  - ["ggc", "An allen sieben Tagen der Woche von 7 bis 9 und von 11:30 bis 14 Uhr."]
- language: de
  question: Was gehört auf das Etikett einer Probe?
  reference: "Auf das Etikett gehören die Chargennummer, ¦ Datum und Uhrzeit der Entnahme ¦ sowie das Kürzel der Person, die die Probe gezogen hat."
  answers:
  - ["ggg", "Charge, genauer Entnahmezeitpunkt mit Tag und Uhrzeit, Initialen des Probenehmers."]
  - ["gss", "Schreiben Sie mit wasserfestem Stift die Nummer der Charge darauf."]
  - ["ggc", "Chargennummer sowie Datum und Uhrzeit der Entnahme. Ein Personenkürzel darf nicht auf das Etikett."]
  - ["sgg", "Wann die Probe genommen wurde (Datum, Uhrzeit) und von wem (Namenszeichen)."]
- language: de
  question: Was passiert, wenn ein Kunde nicht zahlt?
  reference: "Nach zehn Tagen geht eine Erinnerung hinaus. ¦ Nach 20 Tagen folgt eine Mahnung, ¦ und nach 45 Tagen wird die Forderung an ein Inkassobüro übergeben."
  answers:
  - ["ggg", "Day 10: friendly reminder. Day 20: formal dunning letter. Day 45: handed to a collection agency."]
  - ["gcc", "A reminder goes out after ten days, a dunning letter after 30 and the debt goes to collection after 90."]
  - ["ssg", "Ist nach 45 Tagen noch kein Geld da, übernimmt ein Inkassodienst."]
  - ["ccg", "Nach zehn Tagen geht eine Mahnung hinaus, nach 20 Tagen eine Erinnerung, und nach 45 Tagen wird die Forderung an ein Inkassobüro übergeben."]
- language: de
  question: Wie setze ich den Router Nexo 5 zurück?
  reference: "Halten Sie die Reset-Taste zehn Sekunden gedrückt ¦ und warten Sie, bis die LED weiß leuchtet. ¦ Dabei gehen alle Einstellungen verloren."
  answers:
  - ["ggg", "Reset 10 s halten; sobald das Lämpchen weiß ist, ist er fertig. Ihre Konfiguration wird komplett gelöscht."]
  - ["ggc", "Halten Sie die Reset-Taste zehn Sekunden gedrückt und warten Sie, bis die LED weiß leuchtet. Dabei gehen keine Einstellungen verloren."]
  - ["gss", "Zehn Sekunden auf Reset drücken."]
  - ["ccs", "Tippen Sie die Reset-Taste auf der Rückseite nur kurz an und warten Sie, bis die LED blau leuchtet."]
- language: de
  question: Wie hoch dürfen Paletten gestapelt werden?
  reference: "Es dürfen höchstens drei Paletten übereinanderstehen. ¦ Paletten, auf denen Glas liegt, werden gar nicht gestapelt."
  answers:
  - ["gg", "Maximal dreifach, Glasware nur einzeln ohne Stapeln."]
  - ["cg", "Es dürfen höchstens fünf Paletten übereinanderstehen. Paletten mit Glas werden gar nicht gestapelt."]
  - ["gc", "Drei Lagen, bei Glas zwei."]
  - ["ss", "Stapel müssen gerade stehen und dürfen keine Fluchtwege verstellen."]
- language: de
  question: Was muss ich am letzten Arbeitstag abgeben?
  reference: "Den Laptop geben Sie bei der IT ab, ¦ den Ausweis am Empfang ¦ und die Tankkarte beim Fuhrpark."
  answers:
  - ["ggg", "Notebook → IT, Badge → Rezeption, Tankkarte → Fuhrparkverwaltung."]
  - ["ccg", "Den Laptop geben Sie am Empfang ab, den Ausweis bei der IT und die Tankkarte beim Fuhrpark."]
  - ["gss", "Sichern Sie private Dateien und bringen Sie Ihren Rechner anschließend zur IT-Abteilung."]
  - ["ggs", "Die IT bekommt das Notebook zurück, und beim Hinausgehen lassen Sie den Firmenausweis am Empfang."]
- language: de
  question: Wie schnell reagiert der Support?
  reference: "Bei Priorität 1 innerhalb von 30 Minuten, ¦ bei Priorität 2 innerhalb von vier Stunden ¦ und bei Priorität 3 am nächsten Werktag."
  answers:
  - ["ggg", "P1: halbe Stunde. P2: 4 h. P3: folgender Arbeitstag."]
  - ["gcg", "Bei Priorität 1 innerhalb von 30 Minuten, bei Priorität 2 innerhalb von vier Tagen und bei Priorität 3 am nächsten Werktag."]
  - ["sss", "Die Reaktionszeit richtet sich nach der Priorität, die Sie beim Anlegen des Tickets wählen."]
  - ["cgc", "Prio 1 in einer Stunde, Prio 2 in vier Stunden, Prio 3 binnen einer Woche."]
- language: de
  question: Wie sterilisiere ich Glaswaren im Autoklaven?
  reference: "Lockern Sie die Deckel ¦ und wählen Sie Programm 2. ¦ Es läuft 20 Minuten bei 121 °C. ¦ Öffnen Sie die Tür erst, wenn der Druck auf null gefallen ist."
  answers:
  - ["gggg", "Verschlüsse nur lose aufsetzen, P2 starten (121 Grad, 20 min) und vor dem Öffnen abwarten, bis die Kammer drucklos ist."]
  - ["cgcg", "Schrauben Sie die Deckel fest zu und wählen Sie Programm 2. Es läuft 20 Minuten bei 134 °C. Öffnen Sie die Tür erst, wenn der Druck auf null gefallen ist."]
  - ["ssgs", "Zwanzig Minuten bei 121 °C."]
- language: de
  question: Kann ich Urlaub stundenweise nehmen?
  reference: "Nein, Urlaub gibt es nur in ganzen Tagen. ¦ Für kürzere Abwesenheiten, etwa einen Behördengang, nutzen Sie Gleitzeit."
  answers:
  - ["gs", "Nein."]
  - ["gg", "Die kleinste Einheit ist ein voller Tag. Wer nur ein paar Stunden braucht, bucht sie vom Gleitzeitkonto ab."]
  - ["cs", "Ja, Urlaub gibt es auch in einzelnen Stunden."]
  - ["gc", "Nein, nur ganze Tage. Gleitzeit darf für kürzere Abwesenheiten ebenfalls nicht genutzt werden."]
- language: de
  question: Wie veröffentliche ich ein Release mit brixa?
  reference: "Erhöhen Sie die Version in `brixa.yml`, ¦ bauen Sie das Paket mit `brixa build --release` ¦ und laden Sie es mit `brixa publish` hoch. ¦ Freitags sind Releases nicht erlaubt."
  answers:
  - ["gggg", "Bump the version in `brixa.yml`, run `brixa build --release`, then `brixa publish`. Never do this on a Friday."]
  - ["gcgs", "1. Raise the version in `brixa.yml`\n2. `brixa build --debug`\n3. `brixa publish`"]
  - ["sggc", "`brixa build --release && brixa publish`, und zwar an jedem beliebigen Wochentag."]
- language: de
  question: Welchen Reifendruck braucht der Schlepper?
  reference: "Vorn 2,4 bar ¦ und hinten 3,1 bar."
  answers:
  - ["gg", "Hinterachse 3,1, Vorderachse 2,4 bar."]
  - ["cc", "Vorn 3,1 bar und hinten 2,4 bar."]
  - ["gs", "Messen Sie bei kalten Reifen. Die Vorderräder sollen 240 kPa haben."]
  - ["cg", "Rundum 3,1 bar."]
- language: de
  question: Wie reiche ich Reisekosten ein?
  reference: "Erfassen Sie die Reise in Spesano ¦ und hängen Sie die Belege als PDF an. ¦ Die Frist beträgt vier Wochen, gerechnet ab dem Tag der Rückkehr."
  answers:
  - ["ggg", "Spätestens 28 Tage nach der Heimkehr in Spesano eintragen, Quittungen als PDF dazu."]
  - ["gcg", "Erfassen Sie die Reise in Spesano und schicken Sie die Belege ausschließlich auf Papier. Die Frist beträgt vier Wochen ab Rückkehr."]
  - ["gss", "Über Spesano."]
  - ["ggc", "Legen Sie in Spesano eine Abrechnung an und laden Sie PDFs der Belege hoch. Dafür haben Sie ein halbes Jahr Zeit."]
- language: de
  question: Worin unterscheiden sich Archivieren und Löschen?
  reference: "Archivierte Vorgänge bleiben durchsuchbar ¦ und können wiederhergestellt werden. ¦ Gelöschte Vorgänge sind endgültig verloren."
  answers:
  - ["ggg", "Was im Archiv liegt, findet die Suche weiterhin, und Sie können es zurückholen. Löschen ist dagegen unumkehrbar."]
  - ["cgg", "Archivierte Vorgänge sind nicht durchsuchbar, können aber wiederhergestellt werden. Gelöschte Vorgänge sind endgültig verloren."]
  - ["sgc", "Beides lässt sich jederzeit rückgängig machen."]
  - ["sss", "Beide Funktionen finden Sie im Dreipunktmenü des Vorgangs."]
- language: de
  question: Wie sichere ich die Anlage vor Wartungsarbeiten?
  reference: "Hauptschalter ausschalten, ¦ mit dem eigenen Vorhängeschloss sichern, ¦ Druckluft ablassen, ¦ Warnschild anbringen ¦ und Spannungsfreiheit prüfen."
  answers:
  - ["ggggg", "1. Hauptschalter auf 0\n2. Persönliches Schloss einhängen\n3. Pneumatik entlüften\n4. Hinweistafel aufhängen\n5. Nachmessen, dass keine Spannung anliegt"]
  - ["ggsss", "Schalten Sie am Hauptschalter ab und verriegeln Sie ihn mit Ihrem Schloss, damit niemand versehentlich einschaltet."]
  - ["gccgs", "Hauptschalter ausschalten und Warnschild anbringen. Ein Vorhängeschloss ist nicht nötig, die Druckluft bleibt anstehen."]
- language: de
  question: Welche Zuschläge gibt es?
  reference: "Für Nachtarbeit gibt es 25 Prozent, ¦ für Arbeit an Sonn- und Feiertagen 50 Prozent."
  answers:
  - ["gg", "Nachts ein Viertel mehr, sonn- und feiertags die Hälfte obendrauf."]
  - ["cc", "Für Nachtarbeit gibt es 50 Prozent, für Arbeit an Sonn- und Feiertagen 25 Prozent."]
  - ["sg", "An Sonntagen und Feiertagen wird der anderthalbfache Lohn gezahlt."]
  - ["gc", "Die Zuschläge erscheinen in der Abrechnung des Folgemonats: 25 % für die Nacht und 100 % für Sonn- und Feiertage."]
- language: de
  question: Was bedeutet HTTP 429 bei der Lagrio-API, und was soll ich tun?
  reference: "Der Fehler bedeutet, dass das Limit von 600 Anfragen pro Minute überschritten wurde. ¦ Warten Sie so lange, wie der Header Retry-After angibt."
  answers:
  - ["gg", "Sie haben mehr als 600 Aufrufe in 60 Sekunden gesendet. Die nötige Pause steht in Retry-After."]
  - ["cg", "Der Fehler bedeutet, dass das Limit von 600 Anfragen pro Stunde überschritten wurde. Warten Sie so lange, wie Retry-After angibt."]
  - ["cc", "Ihr Token ist abgelaufen. Holen Sie ein neues und senden Sie sofort erneut, ohne zu warten."]
  - ["sg", "Erst nach der in Retry-After genannten Zeit wiederholen."]
- language: de
  question: Wie entsorge ich Laborabfälle?
  reference: "Lösemittel kommen in den blauen Kanister, ¦ Kanülen in die gelbe Box ¦ und Glas, das nicht kontaminiert ist, in die graue Tonne."
  answers:
  - ["ggg", "Solvents: blue canister. Needles: yellow box. Clean glass: grey bin."]
  - ["cgs", "Pour solvents into the red canister and drop needles into the yellow box."]
  - ["sgc", "Nadeln gehören in den gelben Behälter, sauberes Glas in die grüne Tonne."]
  - ["gss", "Nichts darf in den Ausguss. Für Lösungsmittel steht unter dem Abzug ein blauer Kanister bereit."]
- language: de
  question: Wie lege ich einen neuen Lieferanten an?
  reference: "Der Einkauf erfasst die Stammdaten, ¦ und die Buchhaltung prüft die Bankverbindung. ¦ Erst wenn beides erledigt ist, darf bestellt werden."
  answers:
  - ["ggg", "Bestellungen sind gesperrt, bis der Einkauf den Datensatz angelegt und die Buchhaltung die IBAN kontrolliert hat."]
  - ["ccg", "Die Buchhaltung erfasst die Stammdaten, und der Einkauf prüft die Bankverbindung. Erst wenn beides erledigt ist, darf bestellt werden."]
  - ["gss", "Die Stammdaten trägt der Einkauf ein."]
  - ["ggc", "Der Einkauf pflegt die Daten ein, das Konto verifiziert die Buchhaltung. Bestellen dürfen Sie schon vorher."]
- language: de
  question: Unter welchen Bedingungen wird das Harz gelagert?
  reference: "Das Harz wird zwischen 15 und 25 °C ¦ und vor Licht geschützt gelagert. ¦ Nach dem Öffnen ist es drei Monate haltbar."
  answers:
  - ["ggg", "Dunkel bei 15–25 Grad; angebrochene Gebinde binnen eines Vierteljahres aufbrauchen."]
  - ["cgs", "Im dunklen Kühlschrank bei 4 °C."]
  - ["ggc", "Das Harz wird zwischen 15 und 25 °C und vor Licht geschützt gelagert. Nach dem Öffnen ist es drei Jahre haltbar."]
  - ["sgs", "Stellen Sie die Gebinde aufrecht an einen Ort, an den kein Licht fällt."]
- language: de
  question: Wie bekommen Gäste WLAN-Zugang?
  reference: "Gäste holen sich am Empfang einen Zugangscode ¦ und verbinden sich mit dem Netz Orvia-Gast. ¦ Der Code gilt acht Stunden."
  answers:
  - ["ggg", "Die Rezeption gibt Voucher aus, die 8 h lang im WLAN „Orvia-Gast“ funktionieren."]
  - ["gcg", "Gäste holen sich am Empfang einen Zugangscode und verbinden sich mit dem Netz Orvia-Intern. Der Code gilt acht Stunden."]
  - ["gss", "Mit einem Code vom Empfang."]
  - ["cgc", "Den Code für Orvia-Gast gibt es nur beim IT-Helpdesk; er bleibt eine Woche gültig."]
- language: de
  question: Darf ich auf Dienstreisen erster Klasse fahren?
  reference: "Grundsätzlich wird die zweite Klasse gebucht. ¦ Dauert die Fahrt länger als vier Stunden, ist die erste Klasse erlaubt."
  answers:
  - ["gg", "Nur bei mehr als 4 h Fahrzeit, ansonsten 2. Klasse."]
  - ["gc", "Es wird immer die zweite Klasse gebucht, unabhängig von der Dauer."]
  - ["gs", "Standard ist die 2. Klasse. Tickets buchen Sie im Reiseportal, die Reservierung ist inklusive."]
  - ["gc", "Grundsätzlich wird die zweite Klasse gebucht. Dauert die Fahrt länger als zwei Stunden, ist die erste Klasse erlaubt."]
- language: de
  question: Wie behebe ich einen Papierstau am Etikettendrucker?
  reference: "Öffnen Sie die hintere Klappe, ¦ legen Sie den grünen Hebel um ¦ und ziehen Sie das Papier langsam nach oben heraus. ¦ Drücken Sie anschließend FEED."
  answers:
  - ["gggg", "Rückseite aufklappen, grünen Hebel umstellen, das Papier behutsam aufwärts entfernen, zuletzt die FEED-Taste betätigen."]
  - ["cgcg", "Öffnen Sie die vordere Klappe, legen Sie den grünen Hebel um und ziehen Sie das Papier langsam nach unten heraus. Drücken Sie anschließend FEED."]
  - ["gsss", "An den Stau kommen Sie über die Klappe hinten. Verwenden Sie keine spitzen Gegenstände."]
  - ["gcgs", "1. Hintere Klappe auf\n2. Roten Hebel umlegen\n3. Papier sachte nach oben ziehen"]
- language: de
  question: Welche Papiere braucht eine Sendung in die Schweiz?
  reference: "Nötig sind eine Handelsrechnung in dreifacher Ausfertigung ¦ und eine Packliste. ¦ Liegt der Warenwert über 1.000 Euro, kommt eine Ausfuhranmeldung hinzu."
  answers:
  - ["ggg", "Packliste, 3 Exemplare der Handelsrechnung und bei mehr als tausend Euro Wert die Ausfuhranmeldung."]
  - ["cgc", "Nötig sind eine Handelsrechnung in einfacher Ausfertigung und eine Packliste. Erst ab 5.000 Euro kommt eine Ausfuhranmeldung hinzu."]
  - ["ggs", "Legen Sie die Handelsrechnung dreimal bei, dazu eine Packliste, alles außen in einer Versandtasche."]
  - ["sss", "Da die Schweiz nicht zur EU gehört, sind Zollpapiere erforderlich."]
- language: de
  question: Was dürfen die Rollen in Dokuvia?
  reference: "Leser können Seiten nur ansehen. ¦ Autoren können Seiten bearbeiten, ¦ und Verwalter legen fest, wer Zugriff hat."
  answers:
  - ["ggg", "Readers have view-only access, authors may edit pages, and administrators control permissions."]
  - ["gcc", "Readers can only view, authors decide who has access but cannot edit, and administrators can only edit."]
  - ["sgs", "Um Inhalte zu ändern, brauchen Sie die Autorenrolle."]
  - ["cgg", "Leser und Autoren können Seiten bearbeiten, Verwalter vergeben die Zugriffsrechte."]
- language: de
  question: Wie läuft die Inventur ab?
  reference: "Gezählt wird in Zweierteams. ¦ Weicht das Ergebnis um mehr als 2 Prozent vom Soll ab, wird nachgezählt. ¦ Während der Inventur ruhen Ein- und Auslagerungen."
  answers:
  - ["ggg", "Man zählt paarweise, bei über 2 % Differenz ein zweites Mal. Warenbewegungen sind so lange gestoppt."]
  - ["gcg", "Gezählt wird in Zweierteams. Erst ab 20 Prozent Abweichung wird nachgezählt. Während der Inventur ruhen Ein- und Auslagerungen."]
  - ["csc", "Jeder zählt allein, der Lagerbetrieb läuft normal weiter."]
- language: de
  question: Wo liegen die Protokolle von Veldora?
  reference: "Unter Linux in /var/log/veldora, ¦ unter Windows in D:/Veldora/Logs."
  answers:
  - ["gg", "Windows: `D:/Veldora/Logs`\nLinux: `/var/log/veldora`"]
  - ["cg", "Unter Linux in /var/lib/veldora, unter Windows in D:/Veldora/Logs."]
  - ["gs", "Auf Linux-Hosts schreibt der Dienst nach /var/log/veldora und rotiert die Dateien täglich."]
  - ["ss", "Der Speicherort hängt davon ab, ob Sie Linux oder Windows einsetzen."]
- language: de
  question: Wie beantrage ich Elternzeit?
  reference: "Stellen Sie den Antrag schriftlich bei der Personalabteilung, ¦ halten Sie eine Frist von sieben Wochen vor Beginn ein ¦ und reichen Sie die Geburtsurkunde nach."
  answers:
  - ["ggg", "Spätestens 49 Tage vorher ein Schreiben an HR schicken; die Geburtsurkunde folgt später."]
  - ["cgs", "Ein Anruf bei der Teamleitung sieben Wochen vorher genügt."]
  - ["gcg", "Stellen Sie den Antrag schriftlich bei der Personalabteilung, sieben Tage vor Beginn, und reichen Sie die Geburtsurkunde nach."]
  - ["gss", "In Schriftform beim Personalbüro."]
- language: de
  question: Welche Wartung braucht der Kompressor?
  reference: "Das Kondensat wird täglich abgelassen, ¦ der Luftfilter monatlich gereinigt ¦ und das Öl alle 2.000 Betriebsstunden gewechselt."
  answers:
  - ["ggg", "Jeden Tag entwässern, einmal im Monat den Luftfilter säubern, Ölwechsel nach je 2000 h."]
  - ["ccg", "Das Kondensat wird monatlich abgelassen, der Luftfilter täglich gereinigt und das Öl alle 2.000 Betriebsstunden gewechselt."]
  - ["ssc", "Ölwechsel alle 200 Betriebsstunden."]
  - ["ggs", "Lassen Sie an jedem Tag das Kondenswasser ab. Der Luftfilter wird zwölfmal im Jahr, immer am Monatsersten, gereinigt. Alles kommt ins Wartungsheft."]
- language: de
  question: Was tue ich, wenn mein Diensthandy verloren geht?
  reference: "Rufen Sie sofort den Servicedesk an, damit er das Gerät sperrt. ¦ Wurde es gestohlen, erstatten Sie außerdem Anzeige bei der Polizei."
  answers:
  - ["gg", "Umgehend telefonisch beim Servicedesk sperren lassen, Diebstahl zusätzlich polizeilich anzeigen."]
  - ["gs", "Gleich den Servicedesk anrufen."]
  - ["gc", "Rufen Sie sofort den Servicedesk an. Eine Anzeige bei der Polizei ist auch bei Diebstahl nicht nötig."]
  - ["cs", "Warten Sie zunächst drei Tage, ob es wieder auftaucht, und schreiben Sie erst dann dem Servicedesk."]
- language: de
  question: Wie kalibriere ich das pH-Meter?
  reference: "Spülen Sie die Elektrode mit destilliertem Wasser. ¦ Messen Sie zuerst den Puffer mit pH 7 ¦ und danach den mit pH 4. ¦ Die Steilheit muss zwischen 95 und 102 Prozent liegen."
  answers:
  - ["gggg", "Elektrode mit Aqua dest. abspülen, erst in pH 7, dann in pH 4 tauchen. In Ordnung sind 95–102 % Steilheit."]
  - ["gccg", "Spülen Sie die Elektrode mit destilliertem Wasser. Messen Sie zuerst den Puffer mit pH 4 und danach den mit pH 7. Die Steilheit muss zwischen 95 und 102 Prozent liegen."]
  - ["sggs", "Zweipunktkalibrierung: pH 7, anschließend pH 4."]
- language: de
  question: Wie werden Anschaffungen abgeschrieben?
  reference: "Computer werden über drei Jahre abgeschrieben, ¦ Büromöbel über 13 Jahre. ¦ Was weniger als 800 Euro kostet, wird sofort als Aufwand gebucht."
  answers:
  - ["ggg", "IT equipment over 36 months, office furniture over 13 years; items under €800 are expensed at once."]
  - ["gcs", "Computers and office furniture are both written off over three years."]
  - ["ssg", "Bei einem Preis unter 800 € geht der Betrag direkt in den Aufwand."]
  - ["cgc", "Computer werden über fünf Jahre abgeschrieben, Büromöbel über 13 Jahre. Nur was weniger als 250 Euro kostet, wird sofort als Aufwand gebucht."]
- language: de
  question: Funktioniert die Lagrio-App auch offline?
  reference: "Ja, Scans sind auch ohne Netz möglich. ¦ Sobald wieder eine Verbindung besteht, werden sie automatisch übertragen."
  answers:
  - ["gs", "Ja."]
  - ["gg", "Im Funkloch scannen Sie einfach weiter; die App gleicht alles von selbst ab, wenn der Empfang zurück ist."]
  - ["gc", "Ja, Scans sind auch ohne Netz möglich. Sobald wieder eine Verbindung besteht, müssen sie von Hand übertragen werden."]
  - ["cs", "Die App setzt eine ständige Internetverbindung voraus."]
- language: de
  question: Wie erneuere ich das Zertifikat des Gateways?
  reference: "Erzeugen Sie mit `gwctl csr new` eine Anfrage, ¦ schicken Sie sie an das PKI-Team ¦ und legen Sie das Zertifikat, das Sie zurückbekommen, in /etc/gw/tls ab. ¦ Laden Sie dann die Konfiguration mit `gwctl reload` neu."
  answers:
  - ["gggg", "1. `gwctl csr new`\n2. CSR vom PKI-Team signieren lassen\n3. Ergebnis nach /etc/gw/tls kopieren\n4. `gwctl reload`"]
  - ["ggcc", "Erzeugen Sie mit `gwctl csr new` eine Anfrage, schicken Sie sie an das PKI-Team und legen Sie das Zertifikat in /etc/gw/keys ab. Laden Sie dann die Konfiguration mit `gwctl reset` neu."]
  - ["sgss", "Zertifikate laufen nach einem Jahr ab. Ihre Anfrage geht an das PKI-Team, das meist am selben Tag antwortet."]
- language: de
  question: Wer darf den Hallenkran bedienen?
  reference: "Bedienen darf ihn, wer mindestens 18 Jahre alt ist, ¦ einen Kranschein besitzt ¦ und von der Werksleitung schriftlich beauftragt wurde."
  answers:
  - ["ggg", "Volljährige mit Kranführerausweis und schriftlichem Auftrag der Werksleitung."]
  - ["cgc", "Bedienen darf ihn, wer mindestens 16 Jahre alt ist, einen Kranschein besitzt und vom Vorarbeiter mündlich beauftragt wurde."]
  - ["sgs", "Nur Personen mit Kranschein."]
  - ["gcs", "Man muss 18 sein; einen Kranschein braucht man für diesen kleinen Kran nicht."]
- language: de
  question: Was ist im Lieferumfang des Messgeräts enthalten?
  reference: "Enthalten sind ein Netzteil, ¦ zwei Messleitungen ¦ und ein Koffer. ¦ Der Akku muss separat bestellt werden."
  answers:
  - ["gggg", "Sie bekommen es im Transportkoffer mit Netzadapter und einem Paar Messkabel. Ein Akku liegt nicht bei, den ordern Sie extra."]
  - ["gggc", "Netzteil, zwei Messleitungen, Koffer und Akku."]
  - ["gcss", "Ein Netzteil und vier Messleitungen."]
  - ["sssg", "Beachten Sie, dass der Akku nur als gesondert bestellbares Zubehör erhältlich ist."]
- language: de
  question: Welche Pausen sind vorgeschrieben?
  reference: "Wer mehr als sechs Stunden arbeitet, macht 30 Minuten Pause; ¦ bei mehr als neun Stunden sind es 45 Minuten."
  answers:
  - ["gg", "Über 6 h eine halbe, über 9 h eine Dreiviertelstunde."]
  - ["gc", "Wer mehr als sechs Stunden arbeitet, macht 30 Minuten Pause; bei mehr als neun Stunden ist es eine volle Stunde."]
  - ["ss", "Pausen zählen nicht zur Arbeitszeit und werden automatisch abgezogen."]
  - ["cg", "Nach sechs Stunden eine Viertelstunde, nach neun Stunden 45 Minuten."]
- language: de
  question: Wie gehe ich bei einem Temperaturalarm im Kühlfahrzeug vor?
  reference: "Halten Sie bei der nächsten Gelegenheit an, ¦ prüfen Sie, ob die Türen geschlossen sind, ¦ und rufen Sie die Disposition an. ¦ Ware, die wärmer als 8 °C geworden ist, darf nicht ausgeliefert werden."
  answers:
  - ["gggg", "Sobald es geht, stoppen, Türen kontrollieren, mit der Dispo telefonieren. Alles über acht Grad geht nicht mehr zum Kunden."]
  - ["csgc", "Fahren Sie ohne Halt bis zum Ziel weiter und rufen Sie die Disposition an. Die Ware darf bis 15 °C ausgeliefert werden."]
  - ["ggss", "Steuern Sie den nächsten Parkplatz an und sehen Sie nach, ob eine Tür offen steht. Das ist die häufigste Ursache."]
- language: de
  question: Welche Regeln gelten für Merge Requests?
  reference: "Jeder Merge Request braucht zwei Freigaben ¦ und eine erfolgreiche Pipeline. ¦ Bei Hotfixes, die einen Ausfall beheben, reicht eine Freigabe."
  answers:
  - ["ggg", "Two approvals and a green CI run; for an outage hotfix a single approval will do."]
  - ["ggc", "Two approvals and a passing pipeline are always required, even for hotfixes."]
  - ["cgs", "Drei Reviewer müssen zustimmen, und die Pipeline muss grün sein."]
  - ["gss", "Halten Sie Änderungen klein und beschreiben Sie sie gut. Gemergt wird, nachdem zwei Kollegen zugestimmt haben."]
- language: de
  question: Wie wird die Handkasse geführt?
  reference: "In der Kasse dürfen höchstens 500 Euro liegen. ¦ Sie wird jeden Freitag gezählt, ¦ und Differenzen, egal wie klein, werden dem Controlling gemeldet."
  answers:
  - ["ggg", "Obergrenze 500 €, Kassensturz immer freitags, jede Abweichung geht ans Controlling."]
  - ["cgc", "In der Kasse müssen mindestens 500 Euro liegen. Sie wird jeden Freitag gezählt, und Differenzen unter 10 Euro werden nicht gemeldet."]
  - ["gcs", "Maximal fünfhundert Euro Bestand; gezählt wird nur am Monatsende."]
  - ["ssg", "Stimmt der Bestand auch nur um einen Cent nicht, muss das Controlling es erfahren."]
- language: de
  question: Wie schließe ich den Drehgeber an?
  reference: "Die braune Ader kommt an +24 V, ¦ die blaue an Masse ¦ und die schwarze an Eingang X3. ¦ Der Schirm wird nur auf der Schaltschrankseite geerdet."
  answers:
  - ["gggg", "Braun: 24 V Plus. Blau: GND. Schwarz: X3. Abschirmung einseitig im Schrank auf Erde legen."]
  - ["ccgg", "Die blaue Ader kommt an +24 V, die braune an Masse und die schwarze an Eingang X3. Der Schirm wird nur auf der Schaltschrankseite geerdet."]
  - ["ggss", "Für die Versorgung legen Sie Braun auf +24 Volt und Blau auf 0 V. Arbeiten Sie nur spannungsfrei."]
  - ["sscc", "Schwarz an X5, Schirm an beiden Enden erden."]
- language: de
  question: Wie fördert die Firma Weiterbildungen?
  reference: "Die Firma übernimmt bis zu 1.500 Euro im Jahr ¦ und stellt Sie fünf Tage frei. ¦ Wer innerhalb eines Jahres kündigt, zahlt die Hälfte zurück."
  answers:
  - ["ggg", "Jährlich maximal 1500 € plus 5 freie Tage. Bei Kündigung binnen zwölf Monaten sind 50 % zu erstatten."]
  - ["ggc", "Die Firma übernimmt bis zu 1.500 Euro im Jahr und stellt Sie fünf Tage frei. Wer innerhalb eines Jahres kündigt, zahlt alles zurück."]
  - ["gss", "Mit einem Jahresbudget von 1.500 Euro."]
  - ["ccs", "Es gibt bis zu 500 Euro jährlich. Die Kurse müssen in der Freizeit stattfinden, eine Freistellung ist nicht vorgesehen."]
- language: de
  question: Wie importiere ich Artikel in Kontaro?
  reference: "Speichern Sie die Datei in UTF-8, ¦ trennen Sie die Spalten mit Semikolon ¦ und laden Sie sie unter Daten und Schnittstellen hoch. ¦ Artikel, die schon vorhanden sind, werden überschrieben."
  answers:
  - ["gggg", "Eine UTF-8-Datei mit „;“ als Trenner im Menü „Daten und Schnittstellen“ einlesen. Bestehende Einträge werden dabei ersetzt."]
  - ["gcgc", "Speichern Sie die Datei in UTF-8, trennen Sie die Spalten mit Komma und laden Sie sie unter Daten und Schnittstellen hoch. Artikel, die schon vorhanden sind, werden übersprungen."]
  - ["ssgs", "Per Upload unter Daten und Schnittstellen."]
- language: de
  question: Wie betrete ich den Reinraum?
  reference: "Legen Sie Schmuck ab, ¦ waschen Sie die Hände ¦ und ziehen Sie den Overall an. ¦ In der Schleuse darf sich, außer im Notfall, nur eine Person aufhalten."
  answers:
  - ["gggg", "Ringe, Ketten und anderen Schmuck ausziehen, Hände reinigen, in den Schutzanzug steigen und die Schleuse einzeln passieren, sofern kein Notfall vorliegt."]
  - ["gggc", "Legen Sie Schmuck ab, waschen Sie die Hände und ziehen Sie den Overall an. In der Schleuse dürfen sich bis zu vier Personen aufhalten."]
  - ["csgs", "Overall anziehen; Schmuck kann anbleiben."]
  - ["ssss", "Der Zugang liegt im zweiten Stock und ist mit einem Kartenleser gesichert."]
- language: de
  question: Wie lange gilt die Garantie auf den Hubwagen?
  reference: "Auf den Rahmen gibt es fünf Jahre Garantie, ¦ auf die Hydraulik zwei Jahre. ¦ Verschleißteile wie Rollen und Dichtungen sind ausgenommen."
  answers:
  - ["ggg", "Chassis 60 Monate, Hydraulik 24 Monate, nichts auf Teile, die sich abnutzen."]
  - ["ccg", "Auf den Rahmen gibt es zwei Jahre Garantie, auf die Hydraulik fünf Jahre. Verschleißteile wie Rollen und Dichtungen sind ausgenommen."]
  - ["gcc", "Fünf Jahre auf alles, Hydraulik, Rollen und Dichtungen eingeschlossen."]
  - ["sgs", "Bewahren Sie den Kaufbeleg auf. Für die Hydraulik steht der Hersteller zwei Jahre ein."]
- language: de
  question: Was passiert, wenn der primäre Datenbankknoten ausfällt?
  reference: "Nach 60 Sekunden übernimmt der Ersatzknoten automatisch, ¦ und die Rufbereitschaft erhält eine SMS. ¦ Das Zurückschalten erfolgt von Hand."
  answers:
  - ["ggg", "The standby takes over by itself after a minute and on-call gets a text message. Failback is manual."]
  - ["ggc", "After 60 seconds the standby takes over automatically and on-call receives an SMS. Switching back is automatic too."]
  - ["gss", "Eine Minute später springt der Standby selbsttätig ein."]
  - ["cgs", "Die Rufbereitschaft erhält eine SMS und muss den Ersatzknoten von Hand aktivieren."]
- language: de
  question: Wie tausche ich eine Schicht?
  reference: "Suchen Sie jemanden, der dieselbe Qualifikation hat, ¦ und tragen Sie den Tausch spätestens 48 Stunden vorher in Schichtwerk ein. ¦ Die Schichtleitung muss zustimmen."
  answers:
  - ["ggg", "Mit einem gleich qualifizierten Partner, mindestens zwei Tage im Voraus über Schichtwerk und mit dem Okay des Schichtleiters."]
  - ["ggc", "Suchen Sie jemanden mit derselben Qualifikation und tragen Sie den Tausch spätestens 48 Stunden vorher in Schichtwerk ein. Die Schichtleitung muss nicht zustimmen."]
  - ["ssg", "Nur mit Genehmigung der Schichtleitung."]
  - ["ccs", "Sie können mit jedem tauschen, die Qualifikation spielt keine Rolle. Ein Eintrag in Schichtwerk zwei Stunden vorher reicht."]
- language: de
  question: Was kostet der Versand?
  reference: "Der Standardversand kostet 4,90 Euro, ¦ Express 12,50 Euro. ¦ Ab 100 Euro Bestellwert ist der Standardversand kostenlos."
  answers:
  - ["ggg", "Normal 4,90 € (entfällt ab hundert Euro Einkauf), Eilzustellung 12,50 €."]
  - ["gcg", "Der Standardversand kostet 4,90 Euro, Express 21,50 Euro. Ab 100 Euro Bestellwert ist der Standardversand kostenlos."]
  - ["gss", "Regulär 4,90 €."]
  - ["sgc", "Für Express berechnen wir 12,50 Euro. Gratisversand gibt es bei keinem Bestellwert."]
- language: de
  question: Wie bereite ich die Pumpe auf den Winter vor?
  reference: "Schließen Sie den Zulauf, ¦ entleeren Sie das Gehäuse über die untere Schraube ¦ und lagern Sie die Pumpe an einem Ort, an dem es nicht friert."
  answers:
  - ["ggg", "Wasserzufuhr zudrehen, Restwasser an der Schraube unten ablassen, frostfrei einlagern."]
  - ["cgg", "Öffnen Sie den Zulauf, entleeren Sie das Gehäuse über die untere Schraube und lagern Sie die Pumpe an einem Ort, an dem es nicht friert."]
  - ["ssg", "Eis kann das Gehäuse sprengen. Stellen Sie das Gerät deshalb in einen Raum, der immer über null Grad bleibt."]
  - ["gsc", "Zulauf absperren. Die Pumpe kann auch bei Frost draußen bleiben."]
- language: de
  question: Wie dürfen vertrauliche Dokumente weitergegeben werden?
  reference: "Per E-Mail dürfen sie nur verschlüsselt verschickt werden. ¦ Externe erhalten sie erst, nachdem sie eine Geheimhaltungsvereinbarung unterschrieben haben."
  answers:
  - ["gg", "Keine Klartext-Mails, immer verschlüsseln. An Dritte ausschließlich mit unterzeichnetem NDA."]
  - ["cg", "Per E-Mail dürfen sie auch unverschlüsselt verschickt werden. Externe erhalten sie erst nach Unterschrift einer Geheimhaltungsvereinbarung."]
  - ["gs", "Wenn Sie sie mailen, ist Verschlüsselung Pflicht."]
  - ["ss", "Vertrauliche Dokumente erkennen Sie am Vermerk in der Fußzeile. Gehen Sie sorgsam damit um."]
- language: de
  question: Wie nehme ich den Laminierer in Betrieb?
  reference: "Stellen Sie 120 °C ein, ¦ warten Sie, bis der Signalton ertönt, ¦ und führen Sie die Folie mit der geschlossenen Seite voran ein."
  answers:
  - ["ggg", "Auf 120 Grad vorheizen. Wenn es piept, die Tasche mit der verschweißten Kante zuerst einschieben."]
  - ["cgc", "Stellen Sie 150 °C ein, warten Sie, bis der Signalton ertönt, und führen Sie die Folie mit der offenen Seite voran ein."]
  - ["gss", "Regler auf 120 °C."]
  - ["scc", "Schieben Sie die Folie sofort mit der Öffnung voran hinein, ohne den Signalton abzuwarten."]
