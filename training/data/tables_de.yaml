# Model-written and model-labelled.
- language: de
  chunks:
  - |-
    Rollen im Dokumentenportal Ablavo

    | Rolle | Lesen | Kommentieren | Bearbeiten | Freigeben | Löschen |
    |---|---|---|---|---|---|
    | Gast | X | | | | |
    | Prüfer | X | X | | X | |
    | Autor | X | X | X | | |
    | Bereichsleitung | X | X | X | X | X |

    Rollen werden je Ordner vergeben und gelten auch für dessen Unterordner. Gastzugänge laufen nach 30 Tagen ab.
  questions:
  - question: "Wer darf Dokumente freigeben?"
    supported:
    - "Freigeben dürfen Prüfer und die Bereichsleitung."
    - "Ein Autor kann Dokumente zwar ändern, aber nicht freigeben."
    - "Prüfer und Bereichsleitung"
    unsupported:
    - "Freigeben dürfen ⟦Autoren⟧ und die Bereichsleitung."
    - "⟦Nur⟧ die Bereichsleitung"
    - "Das können Prüfer⟦, sobald sie die Pflichtschulung abgeschlossen haben⟧."
  - question: "Kann ein Gast kommentieren?"
    supported:
    - "Nein, Gäste haben ausschließlich Lesezugriff."
    - "Für Kommentare brauchen Sie eine der Rollen Prüfer, Autor oder Bereichsleitung."
    unsupported:
    - "⟦Ja⟧, ein Gast darf lesen ⟦und kommentieren⟧."
    - "Nein, kommentieren dürfen ⟦nur Autor und Bereichsleitung⟧."
  - question: "Was darf ein Prüfer?"
    supported:
    - "Er darf lesen, kommentieren und freigeben."
    - "Seine Rolle wird je Ordner vergeben und gilt auch für die Unterordner."
    - "Inhalte zu ändern oder zu entfernen ist ihm nicht erlaubt."
    unsupported:
    - "Er darf lesen, kommentieren und ⟦bearbeiten⟧."
    - "Der Zugang eines ⟦Prüfers⟧ läuft nach 30 Tagen ab."
    - "⟦Er wird bei jeder neuen Dokumentversion per E-Mail benachrichtigt.⟧"
- language: de
  chunks:
  - |-
    Störungsmeldungen der Spülmaschine Lavora G5

    | Code | Bedeutung | Abhilfe |
    |---|---|---|
    | E11 | Kein Wasserzulauf | Wasserhahn öffnen, Zulaufsieb reinigen |
    | E12 | Wasser läuft nicht ab | Ablaufschlauch auf Knicke prüfen |
    | E21 | Heizung defekt | Kundendienst rufen |
    | E22 | Tür nicht verriegelt | Tür fest andrücken |

    Nach der Behebung die Starttaste 3 Sekunden gedrückt halten, um die Meldung zu quittieren.
  questions:
  - question: "Was bedeutet E12?"
    supported:
    - "E12 zeigt an, dass das Wasser nicht abläuft."
    - "Sehen Sie nach, ob der Ablaufschlauch abgeknickt ist."
    - "Die Maschine wird ihr Wasser nicht los, weshalb Sie den Ablaufschlauch kontrollieren sollten."
    unsupported:
    - "E12 zeigt an, dass ⟦kein Wasser zuläuft⟧."
    - "Prüfen Sie den Ablaufschlauch auf Knicke ⟦und reinigen Sie die Laugenpumpe⟧."
    - "Bei E12 ⟦den Wasserhahn öffnen und das Zulaufsieb reinigen⟧."
  - question: "Bei welchem Code muss der Kundendienst kommen?"
    supported:
    - "E21"
    - "Rufen Sie ihn bei E21, denn dann ist die Heizung kaputt."
    unsupported:
    - "⟦E22⟧"
    - "Bei E21 ist die Heizung defekt⟦, was meist an Kalkablagerungen liegt⟧."
  - question: "Wie bekomme ich E22 weg?"
    supported:
    - "Drücken Sie die Tür fest an."
    - "Danach quittieren Sie die Meldung, indem Sie drei Sekunden auf der Starttaste bleiben."
    - "Der Code erscheint, wenn die Tür nicht verriegelt ist."
    unsupported:
    - "Danach quittieren Sie die Meldung, indem Sie ⟦dreimal kurz⟧ die Starttaste drücken."
    - "⟦Trennen Sie das Gerät kurz vom Netz.⟧"
    - "Halten Sie ⟦vor⟧ der Behebung die Starttaste 3 Sekunden gedrückt."
- language: de
  chunks:
  - |-
    Technische Daten der Akkusauger

    | Modell | Laufzeit | Ladezeit | Gewicht | Behälter | Lautstärke |
    |---|---|---|---|---|---|
    | Viro 20 | 30 min | 180 min | 1,9 kg | 0,4 l | 74 dB |
    | Viro 40 | 45 min | 240 min | 2,4 kg | 0,6 l | 71 dB |
    | Viro 60 | 90 min | 210 min | 3,1 kg | 0,8 l | 78 dB |

    Die Laufzeiten gelten für die Stufe Eco. In der Stufe Turbo halbieren sie sich.
  questions:
  - question: "Wie lange lädt der Viro 40?"
    supported:
    - "Vier Stunden"
    - "Der Viro 40 hat eine Ladezeit von 240 Minuten."
    - "Mit 240 Minuten braucht er von den drei Geräten am längsten."
    unsupported:
    - "⟦Drei⟧ Stunden"
    - "Der Viro 40 hat eine Ladezeit von ⟦45⟧ Minuten."
    - "Er lädt 240 Minuten und ist damit ⟦schneller⟧ voll als der Viro 60."
  - question: "Welcher Sauger ist am leisesten?"
    supported:
    - "Am wenigsten Lärm macht der Viro 40 mit 71 dB."
    - "Der Viro 20 ist zwar leichter, aber 3 dB lauter als der Viro 40."
    unsupported:
    - "Am wenigsten Lärm macht der ⟦Viro 20 mit 74 dB⟧."
    - "Der Viro 40 kommt ⟦dank seines gedämmten Motors⟧ auf nur 71 dB."
  - question: "Hält der Viro 60 eine Stunde durch?"
    supported:
    - "Ja, auf Eco saugt er sogar anderthalb Stunden."
    - "Im Turbo ist schon nach 45 Minuten Schluss."
    - "Die Laufzeit von 90 min gilt für die Stufe Eco."
    unsupported:
    - "Ja, auf ⟦Turbo⟧ saugt er sogar anderthalb Stunden."
    - "⟦Nein⟧, in der Stufe Eco läuft er nur ⟦45⟧ min."
    - "⟦Mit einem Wechselakku lässt sich die Laufzeit verdoppeln.⟧"
- language: de
  chunks:
  - |-
    Tarife von Planora

    | Funktion | Start | Team | Konzern |
    |---|---|---|---|
    | Kalenderabgleich | ✓ | ✓ | ✓ |
    | Zeiterfassung | ✗ | ✓ | ✓ |
    | Single Sign-on | ✗ | ✗ | ✓ |
    | Zahlung per Kreditkarte | ✓ | ✓ | ✗ |
    | Preis je Nutzer und Monat | 4 € | 9 € | 15 € |

    Ein Wechsel in einen höheren Tarif ist jederzeit möglich, in einen niedrigeren nur zum Quartalsende.
  questions:
  - question: "Does the Team plan include single sign-on?"
    supported:
    - "No, single sign-on comes only with the Konzern plan."
    - "No"
    - "You would have to upgrade to Konzern, which you can do at any time."
    unsupported:
    - "⟦Yes⟧, single sign-on comes with ⟦both Team and⟧ Konzern."
    - "No, Team has neither single sign-on ⟦nor time tracking⟧."
    - "Single sign-on is part of Konzern ⟦and works with any SAML provider⟧."
  - question: "What do ten users cost per month with time tracking?"
    supported:
    - "On Team, the cheapest plan with time tracking, ten users cost €90 a month."
    - "Konzern also tracks time and costs €15 per user and month."
    unsupported:
    - "On ⟦Start⟧, the cheapest plan with time tracking, ten users cost ⟦€40⟧ a month."
    - "⟦€19⟧"
  - question: "How do the plans differ?"
    supported:
    - "Calendar sync is included in all three."
    - "Konzern is the only one you cannot pay for by credit card."
    - "Start is €5 per user cheaper than Team but lacks time tracking."
    unsupported:
    - "⟦Start⟧ is the only one you cannot pay for by credit card."
    - "You can move to a ⟦higher⟧ plan only at the end of a quarter."
    - "⟦Larger plans come with more storage.⟧"
- language: de
  chunks:
  - |-
    Reisekostenrichtlinie, Abschnitt 4

    Übernachtungen werden im Inland bis 110 Euro, im Ausland bis 160 Euro je Nacht erstattet. Während einer Messe erhöht sich die jeweilige Grenze um 40 Euro. Für Fahrten mit dem eigenen Pkw gibt es 0,30 Euro je Kilometer, mit dem Fahrrad 0,10 Euro.
  - |-
    Inlandsreisen genehmigt die Teamleitung, Auslandsreisen die Bereichsleitung. Die Abrechnung muss spätestens sechs Wochen nach Reiseende bei der Buchhaltung vorliegen. Diese zahlt innerhalb von 14 Tagen aus.
  questions:
  - question: "Wie teuer darf das Hotel sein?"
    supported:
    - "Innerhalb des Landes werden pro Nacht höchstens 110 Euro übernommen."
    - "Bei einer Messe im Ausland sind bis zu 200 Euro je Nacht drin."
    - "Inland 110 Euro, Ausland 160"
    unsupported:
    - "Bei einer Messe im ⟦Inland⟧ sind bis zu 200 Euro je Nacht drin."
    - "Übernachtungen werden im Ausland bis ⟦110⟧ Euro je Nacht erstattet."
    - "Im Inland gelten 110 Euro⟦, wobei das Frühstück nicht mitzählt⟧."
  - question: "Was bekomme ich für 200 km mit meinem Auto?"
    supported:
    - "Ihnen stehen 60 Euro zu."
    - "Für Fahrten mit dem eigenen Pkw werden 30 Cent je Kilometer gezahlt."
    unsupported:
    - "Ihnen stehen ⟦20⟧ Euro zu."
    - "⟦Parkgebühren können Sie zusätzlich einreichen.⟧"
  - question: "Wie laufen Genehmigung und Abrechnung einer Auslandsreise?"
    supported:
    - "Auslandsreisen genehmigt die Bereichsleitung."
    - "Nach der Rückkehr bleiben Ihnen 42 Tage, um bei der Buchhaltung abzurechnen."
    - "Die Buchhaltung zahlt dann binnen zwei Wochen."
    unsupported:
    - "Auslandsreisen genehmigt die ⟦Teamleitung⟧."
    - "Die Abrechnung muss spätestens ⟦14 Tage⟧ nach Reiseende bei der Buchhaltung vorliegen."
    - "Die Frist von sechs Wochen läuft ab dem ⟦Tag der Abreise⟧."
- language: de
  chunks:
  - |-
    Optionen von sichra backup

    | Option | Kurzform | Standard | Wirkung |
    |---|---|---|---|
    | --threads | -t | 4 | Zahl paralleler Uploads |
    | --retries | -r | 3 | Wiederholungen nach einem Fehler |
    | --timeout | -T | 120 | Wartezeit je Datei in Sekunden |
    | --keep | -k | 14 | Aufbewahrung in Tagen |
    | --dry-run | | aus | Zeigt die Dateien nur an, überträgt nichts |

    Angaben auf der Kommandozeile haben Vorrang vor der Datei sichra.conf.
  questions:
  - question: "Wie stelle ich die Wartezeit auf fünf Minuten?"
    supported:
    - "sichra backup --timeout 300"
    - "Die Kurzform dafür ist -T."
    - "Ohne Angabe wartet das Programm zwei Minuten pro Datei."
    unsupported:
    - "sichra backup --timeout ⟦5⟧"
    - "Die Kurzform dafür ist ⟦-r⟧."
    - "Setzen Sie --timeout auf 300 ⟦und starten Sie den Dienst neu⟧."
  - question: "Welche Standardwerte gelten?"
    supported:
    - "Voreingestellt sind vier gleichzeitige Uploads und drei Wiederholungen."
    - "Sicherungen bleiben zwei Wochen erhalten."
    - "Angaben auf der Kommandozeile haben Vorrang vor sichra.conf."
    unsupported:
    - "Voreingestellt sind ⟦drei⟧ gleichzeitige Uploads und ⟦vier⟧ Wiederholungen."
    - "Es werden immer ⟦die letzten 14 Sicherungen⟧ behalten."
    - "⟦Die Datei sichra.conf hat Vorrang vor der Kommandozeile.⟧"
  - question: "Kann ich testen, ohne etwas hochzuladen?"
    supported:
    - "Ja, mit --dry-run werden die Dateien nur aufgelistet."
    - "Diese Option ist standardmäßig aus und hat keine Kurzform."
    unsupported:
    - "Ja, mit --dry-run ⟦oder kurz -d⟧."
    - "⟦Nein⟧, auch --dry-run ⟦überträgt die Dateien⟧."
- language: de
  chunks:
  - |-
    Lagerkennzeichen im Warenwirtschaftssystem

    | Kz. | Bedeutung | Verkauf erlaubt | Aufhebung durch |
    |---|---|---|---|
    | QS1 | Eingangsprüfung offen | nein | Labor |
    | QS7 | Chargenrückruf | nein | Werksleitung |
    | RV2 | Für Kunden reserviert | ja | Vertrieb |
    | BX4 | Verpackung beschädigt | ja | Lagerleitung |

    Das Kennzeichen steht auf dem Etikett rechts neben der Chargennummer.
  questions:
  - question: "Wofür steht QS7?"
    supported:
    - "Chargenrückruf"
    - "QS7 markiert Ware aus einer zurückgerufenen Charge, die nicht verkauft werden darf."
    - "Aufgehoben wird es durch die Werksleitung."
    unsupported:
    - "⟦Eingangsprüfung offen⟧"
    - "QS7 markiert Ware aus einer zurückgerufenen Charge, die ⟦vernichtet werden muss⟧."
    - "Aufgehoben wird es durch ⟦das Labor⟧."
  - question: "Darf Ware mit BX4 verkauft werden?"
    supported:
    - "Ja, trotz der beschädigten Verpackung ist der Verkauf erlaubt."
    - "Von den vier Kennzeichen verbieten nur QS1 und QS7 den Verkauf."
    - "Ja"
    unsupported:
    - "⟦Nein⟧, wegen der beschädigten Verpackung ist der Verkauf ⟦nicht⟧ erlaubt."
    - "Ja⟦, aber nur mit Preisnachlass⟧."
    - "Ja, BX4 bedeutet, dass die Ware ⟦für Kunden reserviert⟧ ist."
  - question: "Woran erkenne ich reservierte Ware?"
    supported:
    - "Suchen Sie auf dem Etikett rechts von der Chargennummer nach RV2."
    - "Sie trägt das Kennzeichen RV2, das der Vertrieb wieder entfernen kann."
    unsupported:
    - "Das Kennzeichen RV2 steht auf dem Etikett ⟦links⟧ neben der Chargennummer."
    - "⟦Sie liegt in einem eigenen Regal am Warenausgang.⟧"
- language: de
  chunks:
  - |-
    Kennwortrichtlinie

    Kennwörter normaler Benutzerkonten haben mindestens 12 Zeichen und werden alle 12 Monate geändert. Für Administratorkonten gelten 16 Zeichen und 6 Monate. Dienstkonten brauchen 32 Zeichen, ihre Kennwörter laufen nicht ab.

    Nach fünf Fehlversuchen wird ein Benutzerkonto für 15 Minuten gesperrt. Ein Administratorkonto wird schon nach drei Fehlversuchen gesperrt und bleibt es, bis die IT-Sicherheit es entsperrt. Die letzten acht Kennwörter dürfen nicht wiederverwendet werden.
  questions:
  - question: "Welche Regeln gelten für Admin-Kennwörter?"
    supported:
    - "Sie müssen mindestens 16 Zeichen lang sein und halbjährlich erneuert werden."
    - "Admins brauchen vier Zeichen mehr als normale Benutzer und wechseln doppelt so oft."
    - "Die letzten acht Kennwörter dürfen Sie nicht wiederverwenden."
    unsupported:
    - "Sie müssen mindestens 16 Zeichen lang sein und ⟦vierteljährlich⟧ erneuert werden."
    - "Administratorkonten brauchen ⟦32⟧ Zeichen."
    - "Verlangt werden 16 Zeichen⟦, darunter eine Ziffer und ein Sonderzeichen⟧."
  - question: "Wie lange bleibt ein Konto gesperrt?"
    supported:
    - "Als normaler Benutzer warten Sie eine Viertelstunde."
    - "Ein Administratorkonto bleibt gesperrt, bis die IT-Sicherheit es entsperrt."
    - "Zur Sperre kommt es bei Benutzern nach fünf, bei Admins nach drei falschen Eingaben."
    unsupported:
    - "Ein ⟦Benutzerkonto⟧ bleibt gesperrt, bis die IT-Sicherheit es entsperrt."
    - "Nach drei Fehlversuchen wird ein Administratorkonto ⟦für 15 Minuten⟧ gesperrt."
    - "⟦Jede weitere Sperre dauert doppelt so lang wie die vorige.⟧"
  - question: "Laufen Kennwörter von Dienstkonten ab?"
    supported:
    - "Nein"
    - "Nein, sie gelten unbefristet, müssen dafür aber 32 Zeichen haben."
    unsupported:
    - "⟦Ja, einmal im Jahr⟧"
    - "Nein, die Kennwörter von Dienstkonten ⟦und Administratorkonten⟧ laufen nicht ab."
- language: de
  chunks:
  - |-
    Versandpreise ab Lager Nord

    | Zone | bis 2 kg | bis 10 kg | bis 30 kg | Laufzeit |
    |---|---|---|---|---|
    | Deutschland | 4,50 € | 7,90 € | 14,00 € | 1–2 Werktage |
    | EU | 9,50 € | 16,00 € | 32,00 € | 3–5 Werktage |
    | Schweiz | 18,00 € | 29,00 € | – | 5–7 Werktage |

    Ein Strich bedeutet, dass der Versand nicht angeboten wird. Express kostet 8 € Aufschlag und ist nur in Deutschland buchbar.
  questions:
  - question: "Was kostet ein 6-kg-Paket nach Frankreich?"
    supported:
    - "16 Euro"
    - "Es fällt in die Klasse bis 10 kg, die in der Zone EU 16,00 € kostet."
    - "Sie zahlen 16 €, und die Sendung ist drei bis fünf Werktage unterwegs."
    unsupported:
    - "⟦9,50⟧ Euro"
    - "Ein Paket bis 10 kg kostet in der Zone EU ⟦29,00 €⟧."
    - "Sie zahlen 16 €⟦, Versicherung und Sendungsverfolgung inklusive⟧."
  - question: "Kann ich 20 kg in die Schweiz schicken?"
    supported:
    - "Nein, dorthin gehen nur Pakete bis 10 kg."
    - "Die Klasse bis 30 kg wird für Deutschland und die EU angeboten, für die Schweiz nicht."
    unsupported:
    - "⟦Ja, das kostet 32,00 €.⟧"
    - "Nein, in die Schweiz gehen nur Pakete bis ⟦2⟧ kg."
  - question: "Was kostet Express?"
    supported:
    - "Express kostet 8 € Aufschlag."
    - "Für ein Kilo innerhalb Deutschlands kommen Sie insgesamt auf 12,50 €."
    - "Ins Ausland lässt sich Express nicht buchen."
    unsupported:
    - "Für ein Kilo innerhalb Deutschlands kommen Sie insgesamt auf ⟦15,90 €⟧."
    - "Express ist für 8 € Aufschlag in Deutschland ⟦und der EU⟧ buchbar."
    - "⟦Expresspakete kommen am nächsten Tag vor 12 Uhr an.⟧"
- language: de
  chunks:
  - |-
    Servicevereinbarung für Hosting-Kunden

    Bei Störungen der Priorität 1 reagiert der Support innerhalb von 30 Minuten und behebt sie binnen 4 Stunden. Für Priorität 2 gelten 2 Stunden Reaktionszeit und 24 Stunden Lösungszeit, für Priorität 3 sind es 8 Stunden und 120 Stunden. Störungen der Priorität 1 müssen telefonisch gemeldet werden, alle anderen über das Portal.

    Wird die Lösungszeit überschritten, erhält der Kunde je Fall 5 % der Monatsgebühr gutgeschrieben, höchstens jedoch 20 % im Monat.
  questions:
  - question: "How fast are incidents handled?"
    supported:
    - "Priority 1 gets a response within half an hour and a fix within four hours."
    - "A priority 2 incident is resolved within one day."
    - "For priority 3, the resolution time is five days."
    unsupported:
    - "Priority 1 gets a response within ⟦four hours⟧."
    - "A priority 2 incident is resolved within ⟦two hours⟧."
    - "For priority 3, the resolution time is ⟦twelve⟧ days."
  - question: "Can I report a priority 1 outage in the portal?"
    supported:
    - "No, you have to call."
    - "The portal is for priorities 2 and 3."
    unsupported:
    - "⟦Yes, all incidents⟧ go through the portal."
    - "No, report it by phone ⟦and have your contract number ready⟧."
  - question: "What do I get if a fix is late?"
    supported:
    - "5% of the monthly fee per case"
    - "Three late fixes in one month earn you a 15% credit."
    - "The credit never exceeds a fifth of the monthly fee."
    unsupported:
    - "⟦20%⟧ of the monthly fee per case"
    - "Six late fixes in one month earn you a ⟦30%⟧ credit."
    - "You are credited 5% whenever the ⟦response⟧ time is missed."
- language: de
  chunks:
  - |-
    Ausstattung der Besprechungsräume

    | Raum | Plätze | Etage | Beamer | Videokonferenz | Barrierefrei |
    |---|---|---|---|---|---|
    | Ahorn | 6 | EG | nein | ja | ja |
    | Birke | 12 | 1 | ja | nein | nein |
    | Eiche | 24 | 2 | ja | ja | nein |
    | Linde | 40 | EG | ja | nein | ja |

    Den Raum Linde bucht man über den Empfang, alle anderen Räume direkt im Kalender.
  questions:
  - question: "Wo kann ich mit 15 Leuten eine Videokonferenz machen?"
    supported:
    - "Im Raum Eiche"
    - "Nehmen Sie Eiche in der zweiten Etage, dort gibt es 24 Plätze und Videotechnik."
    - "Ahorn ist zwar für Videokonferenzen ausgestattet, mit sechs Plätzen aber zu klein."
    unsupported:
    - "Im Raum ⟦Linde⟧"
    - "Nehmen Sie Eiche in der ⟦ersten⟧ Etage, dort gibt es 24 Plätze und Videotechnik."
    - "Den Raum Eiche bucht man ⟦über den Empfang⟧."
  - question: "Ist Birke barrierefrei?"
    supported:
    - "Nein, barrierefrei sind nur die beiden Räume im Erdgeschoss."
    - "Weichen Sie bei Bedarf auf Ahorn oder Linde aus, die beide barrierefrei sind."
    unsupported:
    - "⟦Ja⟧, Birke hat 12 Plätze ⟦und ist barrierefrei⟧."
    - "Nein⟦, weil der Aufzug nicht in der ersten Etage hält⟧."
  - question: "Welche Räume haben einen Beamer?"
    supported:
    - "Alle außer Ahorn haben einen."
    - "Einen Beamer gibt es in Birke, Eiche und Linde."
    - "Der größte davon ist Linde, den Sie über den Empfang buchen."
    unsupported:
    - "Alle außer ⟦Birke⟧ haben einen."
    - "Beamer und Videokonferenz zugleich bieten Eiche ⟦und Ahorn⟧."
    - "⟦Passende Adapter liegen in jedem Raum bereit.⟧"
- language: de
  chunks:
  - |-
    Wartungsplan Kompressor Druvex K8

    | Bauteil | Tätigkeit | Intervall | Zuständig |
    |---|---|---|---|
    | Kondensatbehälter | entleeren | täglich | Bediener |
    | Luftfilter | reinigen | 250 h | Bediener |
    | Keilriemen | nachspannen | 500 h | Instandhaltung |
    | Öl | wechseln | 2000 h | Instandhaltung |
    | Sicherheitsventil | prüfen | 24 Monate | Hersteller |

    In staubiger Umgebung halbiert sich das Intervall für den Luftfilter.
  questions:
  - question: "Wie oft muss der Luftfilter gereinigt werden?"
    supported:
    - "Der Luftfilter wird alle 250 Stunden vom Bediener gereinigt."
    - "Wo viel Staub anfällt, ist er schon nach 125 Stunden dran."
    - "Normalerweise alle 250 Stunden"
    unsupported:
    - "Der Luftfilter wird alle 250 Stunden vom Bediener ⟦gewechselt⟧."
    - "Wo viel Staub anfällt, ist er nach ⟦500⟧ Stunden dran."
    - "Reinigen Sie ihn alle 250 Stunden ⟦mit Druckluft von innen nach außen⟧."
  - question: "Was macht die Instandhaltung?"
    supported:
    - "Sie kümmert sich um Riemenspannung und Ölwechsel."
    - "Auf einen Ölwechsel kommen vier Termine zum Nachspannen des Keilriemens."
    unsupported:
    - "Sie wechselt das Öl alle ⟦500⟧ h und spannt den Keilriemen alle ⟦2000⟧ h nach."
    - "Sie ⟦entleert täglich den Kondensatbehälter⟧."
  - question: "Wer prüft das Sicherheitsventil?"
    supported:
    - "Der Hersteller"
    - "Das übernimmt alle zwei Jahre der Hersteller."
    - "Für diese Prüfung ist nicht der Bediener zuständig, sondern der Hersteller."
    unsupported:
    - "⟦Die Instandhaltung⟧"
    - "Das übernimmt ⟦zweimal im Jahr⟧ der Hersteller."
    - "In staubiger Umgebung halbiert sich das Intervall für ⟦das Sicherheitsventil⟧."
- language: de
  chunks:
  - |-
    Arbeitszeit und Gleitzeitkonto

    Die Wochenarbeitszeit beträgt 38 Stunden, für Auszubildende 35 Stunden. Gearbeitet werden darf zwischen 6:30 und 20:00 Uhr. Die Kernzeit liegt montags bis donnerstags zwischen 9:30 und 15:00 Uhr, freitags endet sie um 12:00 Uhr.

    Das Gleitzeitkonto darf höchstens 60 Plusstunden und 20 Minusstunden aufweisen. Einzelne Gleittage genehmigt die Teamleitung, ab drei Tagen am Stück entscheidet die Abteilungsleitung. Plusstunden über der Grenze verfallen am Quartalsende.
  questions:
  - question: "Gilt freitags um 13 Uhr noch Kernzeit?"
    supported:
    - "Nein, sie ist an diesem Tag schon mittags um zwölf vorbei."
    - "Bis drei Uhr nachmittags geht sie nur von Montag bis Donnerstag."
    unsupported:
    - "⟦Ja⟧, die Kernzeit liegt ⟦freitags⟧ zwischen 9:30 und 15:00 Uhr."
    - "Nein, freitags dauert sie nur von ⟦halb neun⟧ bis zwölf."
  - question: "Wie lange und wann arbeite ich als Azubi?"
    supported:
    - "35 Stunden pro Woche"
    - "Auszubildende arbeiten wöchentlich drei Stunden weniger als die übrigen Beschäftigten."
    - "Anfangen dürfen Sie frühestens um halb sieben."
    unsupported:
    - "⟦38⟧ Stunden pro Woche"
    - "Anfangen dürfen Sie frühestens um ⟦halb sechs⟧."
    - "Für Auszubildende gelten 35 Stunden⟦, Berufsschultage eingerechnet⟧."
  - question: "Was gilt für das Gleitzeitkonto?"
    supported:
    - "Es darf höchstens 60 Plusstunden und 20 Minusstunden aufweisen."
    - "Stehen am Quartalsende 70 Plusstunden darauf, verlieren Sie zehn."
    - "Für vier Gleittage hintereinander brauchen Sie das Ja der Abteilungsleitung."
    unsupported:
    - "Es darf höchstens ⟦20⟧ Plusstunden und ⟦60⟧ Minusstunden aufweisen."
    - "Was über der Grenze liegt, wird am Quartalsende ⟦ausbezahlt⟧."
    - "Ab drei Gleittagen am Stück entscheidet die ⟦Teamleitung⟧."
- language: de
  chunks:
  - |-
    Übersicht: Funktionen der Notiva-Apps

    | Funktion | Windows | macOS | Android | iOS | Web |
    |---|---|---|---|---|---|
    | Offline-Modus | ✓ | ✓ | ✓ | ✓ | |
    | Belege scannen | | | ✓ | ✓ | |
    | PDF-Export | ✓ | ✓ | | ✓ | ✓ |
    | Makros | ✓ | | | | |

    Ein Konto kann auf bis zu fünf Geräten gleichzeitig angemeldet sein. Die Web-Version zählt dabei nicht als Gerät.
  questions:
  - question: "Gibt es den PDF-Export auf dem iPhone?"
    supported:
    - "Ja, die iOS-App kann PDFs exportieren."
    - "Der PDF-Export fehlt nur unter Android."
    - "Ja"
    unsupported:
    - "⟦Nein⟧, die iOS-App kann ⟦keine⟧ PDFs exportieren."
    - "Ja, den PDF-Export gibt es ⟦auf allen fünf Plattformen⟧."
    - "⟦Tippen Sie dazu auf Teilen und dann auf Als PDF sichern.⟧"
  - question: "Was kann die Web-Version?"
    supported:
    - "Von den vier aufgeführten Funktionen beherrscht sie allein den PDF-Export."
    - "Ohne Internetverbindung lässt sie sich nicht nutzen."
    - "Sie zählt nicht als eines der fünf Geräte."
    unsupported:
    - "Sie bietet PDF-Export ⟦und Offline-Modus⟧."
    - "Im Browser können Sie ⟦Belege scannen⟧, aber keine Makros ausführen."
    - "Sie ⟦zählt als eines⟧ der fünf Geräte."
  - question: "Wo laufen Makros?"
    supported:
    - "Nur unter Windows"
    - "Makros unterscheiden die beiden Desktop-Apps: Windows hat sie, macOS nicht."
    unsupported:
    - "Unter Windows ⟦und macOS⟧"
    - "Makros laufen bisher nur unter Windows⟦, eine Mac-Fassung ist aber angekündigt⟧."
- language: de
  chunks:
  - |-
    Fehlercodes der Zahlungsschnittstelle

    | Code | HTTP | Ursache | Erneut senden? |
    |---|---|---|---|
    | PX-104 | 401 | Token abgelaufen | ja, mit neuem Token |
    | PX-140 | 403 | Händlerkonto gesperrt | nein |
    | PX-401 | 409 | Buchung bereits vorhanden | nein |
    | PX-410 | 429 | Zu viele Anfragen | ja, nach 90 s |

    Geben Sie bei Rückfragen an den Support immer die Trace-ID aus dem Antwortkopf an.
  questions:
  - question: "What does PX-401 mean?"
    supported:
    - "It means the booking already exists."
    - "PX-401 comes with HTTP status 409."
    - "It signals a duplicate booking, so do not send the request again."
    unsupported:
    - "It means ⟦the token has expired⟧."
    - "PX-401 comes with HTTP status ⟦401⟧."
    - "It signals a duplicate booking, ⟦which is refunded automatically⟧."
  - question: "Should I retry after PX-410?"
    supported:
    - "Yes, wait a minute and a half and send it again."
    - "You sent too many requests and can retry after 90 seconds."
    unsupported:
    - "Yes, send it again ⟦with a new token⟧."
    - "⟦No⟧"
  - question: "Why do I get HTTP 403?"
    supported:
    - "The merchant account is blocked"
    - "That status belongs to PX-140, one of the two errors you should not retry."
    - "If you contact support, always quote the trace ID from the response header."
    unsupported:
    - "⟦Too many requests⟧"
    - "That status belongs to ⟦PX-104⟧, a blocked merchant account."
    - "If you contact support, always quote the trace ID from the ⟦request body⟧."
- language: de
  chunks:
  - |-
    Beschaffungsordnung

    Bestellungen bis 500 Euro netto dürfen Beschäftigte selbst auslösen. Bis 5.000 Euro zeichnet die Kostenstellenleitung, bis 25.000 Euro die Einkaufsleitung, darüber die Geschäftsführung. Ab 2.000 Euro sind zwei Angebote einzuholen, ab 10.000 Euro drei.

    Software muss unabhängig vom Preis vorab von der IT geprüft werden. Bei Abonnements zählt als Bestellwert die Summe der Gebühren für 24 Monate. Ein Auftrag darf nicht aufgeteilt werden, um eine Wertgrenze zu unterschreiten.
  questions:
  - question: "Was brauche ich für eine Bestellung von 8.000 Euro?"
    supported:
    - "Bei 8.000 Euro unterschreibt die Einkaufsleitung."
    - "Sie müssen zwei Angebote einholen, ein drittes erst ab 10.000 Euro."
    - "Den Auftrag dürfen Sie nicht aufteilen, um eine Wertgrenze zu unterschreiten."
    unsupported:
    - "Bei 8.000 Euro unterschreibt die ⟦Kostenstellenleitung⟧."
    - "Für diesen Betrag sind ⟦drei⟧ Angebote einzuholen."
    - "Holen Sie zwei Angebote ein ⟦und nehmen Sie stets das billigere⟧."
  - question: "Muss die IT auch ein Programm für 50 Euro prüfen?"
    supported:
    - "Ja, Software wird unabhängig vom Preis vorab von der IT geprüft."
    - "Ja, eine Bagatellgrenze gibt es dafür nicht."
    unsupported:
    - "⟦Nein⟧, Software muss ⟦erst ab 500 Euro⟧ von der IT geprüft werden."
    - "Ja, die Prüfung erfolgt ⟦im Anschluss an den Kauf⟧."
  - question: "Welcher Bestellwert gilt für ein Abo zu 100 Euro im Monat?"
    supported:
    - "2.400 Euro"
    - "Angesetzt werden die Kosten von zwei Jahren."
    - "Es zählt mit 2.400 Euro, sodass die Kostenstellenleitung zeichnet."
    unsupported:
    - "⟦1.200⟧ Euro"
    - "Es zählt mit 2.400 Euro, sodass ⟦Sie es selbst auslösen dürfen⟧."
    - "⟦Abonnements müssen jedes Jahr neu genehmigt werden.⟧"
- language: de
  chunks:
  - |-
    Anzugsmomente für das Regalsystem Regavo R

    | Schraube | Schlüsselweite | Moment trocken | Moment geölt | Einsatzort |
    |---|---|---|---|---|
    | M6 | 10 mm | 9 Nm | 7 Nm | Fachboden |
    | M8 | 13 mm | 23 Nm | 18 Nm | Querstrebe |
    | M10 | 17 mm | 46 Nm | 36 Nm | Fußplatte |
    | M12 | 19 mm | 80 Nm | 62 Nm | Bodenanker |

    Alle Verbindungen vier Wochen nach dem Aufbau nachziehen. Schlagschrauber sind nicht zulässig.
  questions:
  - question: "Wie fest ziehe ich die Querstrebe an?"
    supported:
    - "Trocken 23 Nm, geölt 18 Nm"
    - "Die Querstrebe hält mit M8-Schrauben, die ohne Öl 23 Nm bekommen."
    - "Ist die Schraube geölt, nehmen Sie 5 Nm weniger als im trockenen Zustand."
    unsupported:
    - "Trocken ⟦18⟧ Nm, geölt ⟦23⟧ Nm"
    - "Die Querstrebe hält mit ⟦M10⟧-Schrauben, die ohne Öl ⟦46⟧ Nm bekommen."
    - "Ziehen Sie die trockenen Schrauben ⟦über Kreuz in zwei Durchgängen⟧ auf 23 Nm an."
  - question: "Welches Werkzeug brauche ich für die Fußplatte?"
    supported:
    - "Für die M10-Schrauben der Fußplatte passt ein 17er-Schlüssel."
    - "Einen Schlagschrauber dürfen Sie nicht verwenden."
    unsupported:
    - "Für die M10-Schrauben der Fußplatte passt ein ⟦10er⟧-Schlüssel."
    - "Schlagschrauber sind ⟦nur an der Fußplatte⟧ zulässig."
  - question: "Was ist beim Bodenanker zu beachten?"
    supported:
    - "Er verlangt mit 80 Nm trocken das höchste Moment der vier Schrauben."
    - "Die Schlüsselweite beträgt 19 mm."
    - "Ziehen Sie ihn wie alle Verbindungen 28 Tage nach der Montage nach."
    unsupported:
    - "Das Moment beträgt geölt ⟦36⟧ Nm."
    - "Ziehen Sie ihn wie alle Verbindungen ⟦alle⟧ vier Wochen nach."
    - "⟦Der Betonboden muss mindestens 15 cm dick sein.⟧"
- language: de
  chunks:
  - |-
    Schutzausrüstung nach Bereich (X = Pflicht, – = nicht erforderlich)

    | Bereich | Helm | Gehörschutz | Schutzbrille | Sicherheitsschuhe |
    |---|---|---|---|---|
    | Gießerei | X | X | X | X |
    | Stanzerei | – | X | – | X |
    | Labor | – | – | X | – |
    | Hochregallager | X | – | – | X |

    Die Pflichten gelten auch für Besucher. Leihausrüstung gibt die Pforte aus.
  questions:
  - question: "Was muss ich in der Stanzerei tragen?"
    supported:
    - "Gehörschutz und Sicherheitsschuhe"
    - "Helm und Schutzbrille sind in der Stanzerei nicht erforderlich."
    - "Sie müssen Ohren und Füße schützen, auch wenn Sie nur zu Besuch sind."
    unsupported:
    - "⟦Schutzbrille⟧ und Sicherheitsschuhe"
    - "Helm und ⟦Gehörschutz⟧ sind in der Stanzerei nicht erforderlich."
    - "Tragen Sie Gehörschutz, Sicherheitsschuhe ⟦und schnittfeste Handschuhe⟧."
  - question: "Brauche ich im Hochregallager einen Helm?"
    supported:
    - "Ja, dort gilt wie in der Gießerei Helmpflicht."
    - "Ausleihen können Sie die Ausrüstung an der Pforte."
    unsupported:
    - "Ja, dort gilt wie in der ⟦Stanzerei⟧ Helmpflicht."
    - "⟦Nein⟧, im Hochregallager sind ⟦nur⟧ Sicherheitsschuhe Pflicht."
  - question: "Wie unterscheiden sich die Bereiche?"
    supported:
    - "Nur die Gießerei verlangt alle vier Teile."
    - "Im Labor genügt eine Schutzbrille."
    - "Sicherheitsschuhe sind überall außer im Labor Pflicht."
    unsupported:
    - "Sicherheitsschuhe sind ⟦in jedem Bereich⟧ Pflicht."
    - "Das Labor schreibt ⟦mehr⟧ Ausrüstung vor als das Hochregallager."
    - "Die Pflichten in der Gießerei gelten ⟦nicht⟧ für Besucher."
- language: de
  chunks:
  - |-
    Datensicherung im Rechenzentrum

    Datenbanken werden alle 6 Stunden gesichert, Dateiserver täglich um 22:00 Uhr und Postfächer jeden Sonntag. Datenbanksicherungen bleiben 35 Tage erhalten, die der Dateiserver 90 Tage und die der Postfächer 18 Monate. Testsysteme werden nicht gesichert.
  - |-
    Wiederherstellung

    Einzelne Dateien stellt der Servicedesk innerhalb von 4 Stunden wieder her. Eine ganze Datenbank spielt das Betriebsteam zurück, sobald der Fachbereich schriftlich zugestimmt hat.
  questions:
  - question: "Wie oft wird gesichert?"
    supported:
    - "Datenbanken kommen viermal am Tag an die Reihe."
    - "Die Dateiserver werden jeden Abend um zehn gesichert, die Postfächer einmal pro Woche."
    - "Testsysteme werden gar nicht gesichert."
    unsupported:
    - "Datenbanken kommen ⟦sechsmal⟧ am Tag an die Reihe."
    - "⟦Postfächer⟧ werden täglich um 22:00 Uhr gesichert."
    - "Testsysteme werden ⟦nur auf Antrag⟧ gesichert."
  - question: "Wie lange bleiben Datenbanksicherungen erhalten?"
    supported:
    - "Fünf Wochen"
    - "Sie bleiben 35 Tage erhalten und damit viel kürzer als die der Postfächer mit anderthalb Jahren."
    unsupported:
    - "⟦90 Tage⟧"
    - "Sie bleiben 35 Tage erhalten ⟦und werden anschließend auf Band ausgelagert⟧."
  - question: "Wer stellt Daten wieder her?"
    supported:
    - "Einzelne Dateien stellt der Servicedesk innerhalb von 4 Stunden wieder her."
    - "Für eine komplette Datenbank ist das Betriebsteam zuständig."
    - "Ohne schriftliches Einverständnis des Fachbereichs wird keine ganze Datenbank zurückgespielt."
    unsupported:
    - "Eine ganze Datenbank spielt ⟦der Fachbereich⟧ zurück, sobald ⟦das Betriebsteam⟧ schriftlich zugestimmt hat."
    - "⟦Eine ganze Datenbank⟧ stellt der Servicedesk innerhalb von 4 Stunden wieder her."
    - "Das Betriebsteam legt bei Datenbanken los, wenn der Fachbereich ⟦telefonisch⟧ sein Okay gibt."
- language: de
  chunks:
  - |-
    Anzeigen der Statusleuchte am Funkgateway Meshino

    | Farbe | Muster | Zustand | Maßnahme |
    |---|---|---|---|
    | Grün | dauerhaft | Verbunden | – |
    | Grün | blinkend | Update läuft | Nicht ausschalten |
    | Gelb | blinkend | Kopplungsmodus | Sensor binnen 120 s anlernen |
    | Rot | dauerhaft | Kein Netzwerk | LAN-Kabel prüfen |
    | Rot | blinkend | Überhitzung | 30 min abkühlen lassen |
  questions:
  - question: "Die Leuchte blinkt rot, was ist los?"
    supported:
    - "Das Gateway ist zu heiß geworden."
    - "Gönnen Sie ihm eine halbe Stunde zum Abkühlen."
    - "Rotes Blinken steht für Überhitzung, rotes Dauerlicht dagegen für ein fehlendes Netzwerk."
    unsupported:
    - "Das Gateway hat ⟦kein Netzwerk⟧."
    - "Lassen Sie es 30 Minuten abkühlen ⟦und setzen Sie es dann auf Werkseinstellungen zurück⟧."
    - "Wenn die Leuchte rot blinkt, ⟦prüfen Sie das LAN-Kabel⟧."
  - question: "Darf ich das Gerät ausschalten, wenn es grün blinkt?"
    supported:
    - "Nein, dann läuft gerade ein Update."
    - "Lassen Sie es eingeschaltet, solange die Leuchte grün blinkt."
    unsupported:
    - "⟦Ja⟧, grünes Blinken heißt nur, dass es ⟦verbunden⟧ ist."
    - "Nein, es läuft ein Update⟦, das etwa zehn Minuten dauert⟧."
  - question: "Wie viel Zeit habe ich zum Anlernen eines Sensors?"
    supported:
    - "Zwei Minuten"
    - "Im Kopplungsmodus müssen Sie den Sensor binnen 120 s anlernen."
    - "Den Kopplungsmodus erkennen Sie am gelben Blinken."
    unsupported:
    - "⟦30⟧ Minuten"
    - "Den Kopplungsmodus erkennen Sie am gelben ⟦Dauerlicht⟧."
    - "⟦Halten Sie den Sensor dabei dicht an das Gateway.⟧"
- language: de
  chunks:
  - |-
    Wärmepumpen der Reihe Calenta

    | | C6 | C9 | C14 |
    |---|---|---|---|
    | Heizleistung | 6 kW | 9 kW | 14 kW |
    | Anschluss | 230 V | 400 V | 400 V |
    | Kältemittelmenge | 800 g | 1200 g | 1900 g |
    | Kühlfunktion | nein | ja | optional |
    | Gewicht | 85 kg | 110 kg | 155 kg |

    Zur Hauswand sind bei allen Modellen mindestens 30 cm Abstand einzuhalten, vor dem Ausblas 150 cm.
  questions:
  - question: "Kann die C9 kühlen?"
    supported:
    - "Ja, die C9 hat eine Kühlfunktion."
    - "Ja, während es das Kühlen bei der C14 nur als Option und bei der C6 gar nicht gibt."
    unsupported:
    - "Ja, die Kühlfunktion ist bei der C9 ⟦optional⟧."
    - "⟦Nein, das kann nur die C14.⟧"
  - question: "Was unterscheidet C6 und C14?"
    supported:
    - "Die C14 heizt mit 14 kW mehr als doppelt so stark."
    - "Die C6 kommt mit 230 V aus, die C14 braucht 400 V."
    - "Das große Modell bringt 70 kg mehr auf die Waage."
    - "In der C14 stecken 1,9 kg Kältemittel, in der C6 nur 0,8 kg."
    unsupported:
    - "Das große Modell bringt ⟦45⟧ kg mehr auf die Waage."
    - "Die C14 hat 14 kW Heizleistung und eine Kältemittelmenge von ⟦1200 g⟧."
    - "⟦Beide⟧ werden an 400 V angeschlossen."
    - "Die C6 ist leichter ⟦und im Betrieb deutlich leiser⟧."
  - question: "Wie viel Platz muss vor dem Ausblas frei bleiben?"
    supported:
    - "1,5 Meter"
    - "Vor dem Ausblas sind mindestens 150 cm einzuhalten, zur Hauswand 30 cm."
    unsupported:
    - "⟦30 cm⟧"
    - "Lassen Sie dort bei jedem Modell mindestens ⟦15 Meter⟧ frei."
- language: de
  chunks:
  - |-
    Urlaub und Sonderurlaub

    Vollzeitkräfte haben 30 Urlaubstage im Jahr, nach zehn Jahren Betriebszugehörigkeit 32. Wer im Schichtdienst arbeitet, erhält drei Tage zusätzlich. Bis zu fünf Resttage können ins Folgejahr übertragen werden und verfallen dort am 31. März.

    Sonderurlaub gibt es für die eigene Hochzeit (zwei Tage), die Geburt eines Kindes (drei Tage) und einen dienstlich veranlassten Umzug (ein Tag). Für private Umzüge wird kein Sonderurlaub gewährt.
  questions:
  - question: "How much leave does a full-time shift worker get after twelve years?"
    supported:
    - "35 days"
    - "You get 32 days for your length of service plus three for working shifts."
    - "The entitlement rises by two days once you have been with the company for a decade."
    unsupported:
    - "⟦33⟧ days"
    - "You get 32 days for your length of service plus ⟦five⟧ for working shifts."
    - "⟦One more day is added for every further five years.⟧"
  - question: "Can I carry leave over?"
    supported:
    - "Yes, up to five days, which expire on 31 March."
    - "Use the carried-over days by the end of the first quarter, or you lose them."
    unsupported:
    - "Yes, up to ⟦ten⟧ days, which expire on 31 March."
    - "You can carry over five days ⟦if your manager agrees in writing⟧."
  - question: "When do I get special leave?"
    supported:
    - "Your own wedding earns you two days and the birth of a child three."
    - "A move counts only if it is for work."
    - "Nothing is granted for a private move."
    unsupported:
    - "Your own wedding earns you ⟦three⟧ days and the birth of a child ⟦two⟧."
    - "⟦Any⟧ move gives you one day off."
    - "You get two days for your own ⟦or a sibling's⟧ wedding."
- language: de
  chunks:
  - |-
    Portfreigaben für den Archivserver

    | Dienst | Port | Protokoll | Richtung | Verschlüsselt |
    |---|---|---|---|---|
    | Weboberfläche | 8443 | TCP | eingehend | ja |
    | Replikation | 7410 | TCP | beide | ja |
    | Gerätesuche | 7411 | UDP | eingehend | nein |
    | Lizenzprüfung | 9020 | TCP | ausgehend | ja |

    Nur der Port der Weboberfläche lässt sich ändern, und zwar mit dem Schlüssel web.port.
  questions:
  - question: "Welchen Port nutzt die Replikation?"
    supported:
    - "7410/TCP"
    - "Die Replikation läuft verschlüsselt über TCP-Port 7410."
    - "Öffnen Sie 7410 sowohl für ein- als auch für ausgehenden Verkehr."
    unsupported:
    - "⟦7411/UDP⟧"
    - "Port 7410 muss ⟦nur ausgehend⟧ offen sein."
    - "Der Port 7410 ⟦lässt sich mit dem Schlüssel web.port ändern⟧."
  - question: "Sind alle Dienste verschlüsselt?"
    supported:
    - "Nein, die Gerätesuche ist es nicht."
    - "Die drei TCP-Dienste sind verschlüsselt, der einzige UDP-Dienst dagegen nicht."
    unsupported:
    - "Nein, die ⟦Lizenzprüfung⟧ ist es nicht."
    - "Weboberfläche, Replikation und Lizenzprüfung sind ⟦mit TLS 1.3⟧ verschlüsselt."
  - question: "Was muss ich für die Lizenzprüfung freigeben?"
    supported:
    - "Erlauben Sie ausgehende TCP-Verbindungen auf Port 9020."
    - "Eine eingehende Freigabe braucht sie nicht."
    - "Es ist Port 9020, der sich nicht umstellen lässt."
    unsupported:
    - "Erlauben Sie ⟦eingehende⟧ TCP-Verbindungen auf Port 9020."
    - "Die Lizenzprüfung nutzt TCP und Port ⟦8443⟧."
    - "⟦Ohne diese Freigabe schaltet der Server nach einer Woche ab.⟧"
- language: de
  chunks:
  - |-
    Spezifikation des Datei-Uploads

    Bilder dürfen höchstens 20 MB groß sein, PDF-Dateien 50 MB und Videos 2 GB. Ein Vorgang nimmt bis zu 25 Dateien auf. ZIP-Archive werden abgewiesen, außer sie stammen von einem Administrator.

    Ein unterbrochener Upload kann 48 Stunden lang fortgesetzt werden. Freigabelinks gelten standardmäßig 7 Tage; der Eigentümer kann sie auf bis zu 28 Tage verlängern. Gelöschte Dateien liegen 60 Tage im Papierkorb.
  questions:
  - question: "Kann ich ein PDF mit 35 MB hochladen?"
    supported:
    - "Ja, PDF-Dateien dürfen bis zu 50 MB groß sein."
    - "Ja, damit bleiben Sie 15 MB unter dem Limit."
    - "Die Grenze von 20 MB betrifft nur Bilder."
    unsupported:
    - "⟦Nein⟧, PDF-Dateien dürfen höchstens ⟦20⟧ MB groß sein."
    - "Ja, für PDFs ⟦und Bilder⟧ liegt das Limit bei 50 MB."
    - "Ja⟦, die Datei wird dabei automatisch komprimiert⟧."
  - question: "Welche Fristen gibt es?"
    supported:
    - "Einen abgebrochenen Upload können Sie zwei Tage lang wieder aufnehmen."
    - "Ein Freigabelink hält eine Woche, nach Verlängerung höchstens vier."
    - "Gelöschte Dateien liegen 60 Tage im Papierkorb."
    unsupported:
    - "Einen abgebrochenen Upload können Sie ⟦vier⟧ Tage lang wieder aufnehmen."
    - "Freigabelinks kann der ⟦Empfänger⟧ auf bis zu 28 Tage verlängern."
    - "Gelöschte Dateien liegen ⟦28⟧ Tage im Papierkorb."
  - question: "Wer darf ZIP-Archive hochladen?"
    supported:
    - "Nur Administratoren"
    - "Bei allen, die keine Administratoren sind, lehnt das System solche Archive ab."
    unsupported:
    - "⟦Der Eigentümer⟧"
    - "ZIP-Archive werden abgewiesen, ⟦auch wenn⟧ sie von einem Administrator stammen."
- language: de
  chunks:
  - |-
    Mietpreise im Gerätepark

    | Gerät | Tag | Wochenende | Woche | Kaution | Einweisung nötig |
    |---|---|---|---|---|---|
    | Bohrhammer | 18 € | 30 € | 70 € | 50 € | |
    | Rüttelplatte | 40 € | 65 € | 160 € | 150 € | |
    | Minibagger | 130 € | 220 € | 520 € | 600 € | X |
    | Hubsteiger | 150 € | 210 € | 610 € | 500 € | X |

    Das Wochenende reicht von Freitag 14 Uhr bis Montag 8 Uhr. Kraftstoff wird extra berechnet.
  questions:
  - question: "Was kostet die Rüttelplatte für eine Woche?"
    supported:
    - "160 €"
    - "Neben 160 € Miete hinterlegen Sie 150 € Kaution, zusammen also 310 €."
    - "Die Woche kostet so viel wie vier einzelne Tage."
    unsupported:
    - "⟦150⟧ €"
    - "Die Woche kostet 160 €, Kraftstoff ⟦inbegriffen⟧."
    - "Die Rüttelplatte kostet 160 € pro Woche bei ⟦50 €⟧ Kaution."
  - question: "Ist der Hubsteiger teurer als der Minibagger?"
    supported:
    - "Pro Tag und pro Woche ja, am Wochenende ist er aber 10 € günstiger."
    - "Der Hubsteiger kostet 150 € am Tag, der Minibagger 130 €."
    - "Die höhere Kaution fällt beim Minibagger an."
    unsupported:
    - "Ja, er ist ⟦bei jeder Mietdauer⟧ teurer."
    - "Der Hubsteiger kostet ⟦220⟧ € am Wochenende, der Minibagger ⟦210⟧ €."
    - "Die höhere Kaution fällt beim ⟦Hubsteiger⟧ an."
  - question: "Für welche Geräte brauche ich eine Einweisung?"
    supported:
    - "Eine Einweisung ist für Minibagger und Hubsteiger nötig."
    - "Bohrhammer und Rüttelplatte bekommen Sie ohne."
    unsupported:
    - "Eine Einweisung ist für ⟦Rüttelplatte,⟧ Minibagger und Hubsteiger nötig."
    - "⟦Sie dauert rund 20 Minuten und kostet nichts.⟧"
- language: de
  chunks:
  - |-
    Rufbereitschaft im Netzbetrieb

    Die Rufbereitschaft beginnt werktags um 18:00 Uhr und endet um 6:00 Uhr am Folgetag. Samstags, sonntags und an Feiertagen dauert sie 24 Stunden. Die Pauschale beträgt 35 Euro je Werktag, 70 Euro je Samstag oder Sonntag und 100 Euro je Feiertag.

    Wer Bereitschaft hat, muss binnen 15 Minuten zurückrufen und binnen 60 Minuten vor Ort sein. Den Plan erstellt die Leitstelle, einen Tausch genehmigt die Gruppenleitung. Auszubildende dürfen nicht eingeteilt werden.
  questions:
  - question: "Wie viel bekomme ich für ein ganzes Wochenende?"
    supported:
    - "140 Euro"
    - "Samstag und Sonntag bringen je 70 Euro, also das Doppelte eines Werktags."
    - "Für einen Feiertag beträgt die Pauschale 100 Euro."
    unsupported:
    - "⟦70⟧ Euro"
    - "Die Pauschale beträgt 70 Euro je Samstag und ⟦100⟧ Euro je Sonntag."
    - "Sie erhalten 140 Euro⟦, die steuerfrei mit dem nächsten Gehalt kommen⟧."
  - question: "Welche Zeiten muss ich einhalten?"
    supported:
    - "Unter der Woche dauert der Dienst zwölf Stunden, von sechs Uhr abends bis sechs Uhr morgens."
    - "Für den Rückruf haben Sie eine Viertelstunde, und spätestens nach einer Stunde müssen Sie da sein."
    - "An Feiertagen sind Sie rund um die Uhr in Bereitschaft."
    unsupported:
    - "Die Rufbereitschaft beginnt werktags um ⟦6:00⟧ Uhr und endet um ⟦18:00⟧ Uhr."
    - "Sie müssen binnen ⟦15⟧ Minuten vor Ort sein."
    - "Für den Rückruf haben Sie eine ⟦halbe Stunde⟧."
  - question: "Kann ich meinen Dienst tauschen?"
    supported:
    - "Ja, wenn die Gruppenleitung den Tausch genehmigt."
    - "Auszubildende kommen als Ersatz nicht infrage, da sie nicht eingeteilt werden dürfen."
    unsupported:
    - "Ja, wenn die ⟦Leitstelle⟧ den Tausch genehmigt."
    - "⟦Ein Tausch muss drei Tage vorher angemeldet werden.⟧"
- language: de
  chunks:
  - |-
    Abwesenheitsschlüssel in der Zeitwirtschaft

    | Schlüssel | Art | Bezahlt | Nachweis | Erfasst von |
    |---|---|---|---|---|
    | 0110 | Erholungsurlaub | ja | – | Beschäftigte |
    | 0190 | Sabbatzeit | nein | Vereinbarung | Personalbüro |
    | 0310 | Fortbildung | ja | Teilnahmebestätigung | Führungskraft |
    | 0420 | Feuerwehreinsatz | ja | Einsatzbericht | Personalbüro |

    Korrekturen sind bis zum 5. des Folgemonats möglich.
  questions:
  - question: "Welcher Schlüssel gilt für eine Fortbildung?"
    supported:
    - "0310"
    - "Fortbildungen erfasst die Führungskraft unter dem Schlüssel 0310."
    - "Die Zeit wird vergütet, und als Beleg dient die Teilnahmebestätigung."
    unsupported:
    - "⟦0190⟧"
    - "Fortbildungen erfasst ⟦das Personalbüro⟧ unter dem Schlüssel 0310."
    - "Es gilt 0310⟦, allerdings für höchstens fünf Tage im Jahr⟧."
  - question: "Wird 0420 bezahlt?"
    supported:
    - "Ja, während eines Feuerwehreinsatzes läuft das Gehalt weiter."
    - "Unbezahlt ist von den vier Arten nur die Sabbatzeit."
    - "Als Nachweis ist der Einsatzbericht nötig."
    unsupported:
    - "⟦Nein⟧, 0420 steht für ⟦die unbezahlte Sabbatzeit⟧."
    - "Ja, und ein Nachweis ist ⟦nicht nötig⟧."
    - "⟦Die Firma holt sich den Lohn von der Gemeinde zurück.⟧"
  - question: "Was kann ich selbst eintragen?"
    supported:
    - "Selbst buchen Sie nur den Erholungsurlaub, für den kein Nachweis verlangt wird."
    - "Einen falschen Eintrag vom Mai kann man bis zum 5. Juni berichtigen."
    unsupported:
    - "Beschäftigte erfassen Erholungsurlaub ⟦und Sabbatzeit⟧ selbst."
    - "Einen falschen Eintrag vom Mai kann man bis ⟦Ende Juni⟧ berichtigen."
- language: de
  chunks:
  - |-
    Materialverträglichkeit der Reiniger

    | Reiniger | Edelstahl | Aluminium | Acrylglas | Naturstein | Einwirkzeit |
    |---|---|---|---|---|---|
    | Klarvo A (sauer) | ✓ | ✗ | ✓ | ✗ | 5 min |
    | Klarvo B (alkalisch) | ✓ | ✗ | ✗ | ✓ | 10 min |
    | Klarvo N (neutral) | ✓ | ✓ | ✓ | ✓ | 15 min |

    Die Reiniger niemals miteinander mischen. Flächen nach der Einwirkzeit mit klarem Wasser abspülen.
  questions:
  - question: "Which cleaner can I use on aluminium?"
    supported:
    - "Only Klarvo N"
    - "Use the neutral one and leave it on for a quarter of an hour."
    - "Neither the acidic nor the alkaline cleaner is suitable."
    unsupported:
    - "⟦Klarvo B⟧"
    - "Use the neutral one and leave it on for ⟦five minutes⟧."
    - "Use Klarvo N⟦, applied with a soft microfibre cloth⟧."
  - question: "Is Klarvo A safe on acrylic glass?"
    supported:
    - "Yes, it suits acrylic glass and stainless steel."
    - "Rinse it off with clean water after five minutes."
    unsupported:
    - "Yes, it suits acrylic glass and ⟦natural stone⟧."
    - "⟦No⟧, acrylic glass tolerates only Klarvo ⟦B⟧ and N."
  - question: "What works on stainless steel?"
    supported:
    - "All three products do, but never mix them."
    - "Klarvo A has the shortest contact time."
    - "The alkaline Klarvo B works and needs 10 minutes."
    unsupported:
    - "All three products do, ⟦and you can mix them for stubborn dirt⟧."
    - "Klarvo ⟦N⟧ has the shortest contact time."
    - "The ⟦acidic⟧ Klarvo B works and needs 10 minutes."
- language: de
  chunks:
  - |-
    Garantiebedingungen für Velano-Lastenräder

    Auf den Rahmen gewähren wir 10 Jahre Garantie, auf den Motor 36 Monate und auf den Akku 24 Monate oder 800 Ladezyklen, je nachdem, was zuerst eintritt. Bei gewerblicher Nutzung halbieren sich alle Laufzeiten. Reifen und Bremsbeläge sind ausgeschlossen.

    Wer das Rad binnen 8 Wochen nach dem Kauf registriert, erhält 12 Monate mehr auf den Motor. Den Schaden begutachtet der Händler, über den Austausch entscheidet der Hersteller.
  questions:
  - question: "Wie lange habe ich privat Garantie auf den Motor?"
    supported:
    - "Drei Jahre, mit Registrierung vier"
    - "Auf den Motor gibt es 36 Monate Garantie."
    - "Ein weiteres Jahr kommt hinzu, wenn Sie das Rad in den ersten acht Wochen nach dem Kauf anmelden."
    unsupported:
    - "⟦Zwei⟧ Jahre, mit Registrierung ⟦drei⟧"
    - "Wer das Rad binnen 8 ⟦Monaten⟧ registriert, erhält 12 Monate mehr."
    - "Die Registrierung verlängert den Schutz für Motor ⟦und Akku⟧ um ein Jahr."
  - question: "Was gilt für unseren Lieferdienst?"
    supported:
    - "Bei gewerblicher Nutzung ist der Rahmen fünf Jahre abgedeckt."
    - "Für Firmen im Lieferbetrieb gelten nur die halben Laufzeiten."
    - "Reifen und Bremsbeläge sind von der Garantie ausgeschlossen."
    unsupported:
    - "Bei gewerblicher Nutzung ist der Rahmen ⟦zehn⟧ Jahre abgedeckt."
    - "Im gewerblichen Einsatz ⟦entfällt⟧ die Garantie auf den Akku."
    - "⟦Gewerbekunden müssen jährlich eine Inspektion nachweisen.⟧"
  - question: "Entscheidet der Händler über den Austausch?"
    supported:
    - "Nein, er begutachtet nur den Schaden."
    - "Das letzte Wort hat der Hersteller."
    unsupported:
    - "⟦Ja⟧, den Schaden begutachtet ⟦der Hersteller⟧, über den Austausch entscheidet ⟦der Händler⟧."
    - "Nein, das tut der Hersteller⟦, meist innerhalb einer Woche⟧."
- language: de
  chunks:
  - |-
    DIP-Schalter am Torantrieb Portex 300

    | Schalter | Funktion | OFF | ON | Ab Werk |
    |---|---|---|---|---|
    | S1 | Automatisches Schließen | aus | nach 45 s | OFF |
    | S2 | Laufrichtung | links | rechts | OFF |
    | S3 | Vorwarnlicht | aus | 3 s vor der Fahrt | ON |
    | S4 | Geschwindigkeit | 12 cm/s | 18 cm/s | OFF |

    Schalter nur im stromlosen Zustand umstellen. Nach einer Änderung an S2 ist eine neue Lernfahrt nötig.
  questions:
  - question: "Wie mache ich das Tor schneller?"
    supported:
    - "Stellen Sie S4 auf ON."
    - "Dann fährt es mit 18 statt 12 cm/s, also um die Hälfte schneller."
    - "Trennen Sie den Antrieb vorher vom Strom."
    unsupported:
    - "Stellen Sie ⟦S3⟧ auf ON."
    - "Dann fährt es mit 18 statt 12 cm/s, also ⟦doppelt so schnell⟧."
    - "Nach einer Änderung an ⟦S4⟧ ist eine neue Lernfahrt nötig."
  - question: "Schließt das Tor ab Werk automatisch?"
    supported:
    - "Nein, S1 steht ab Werk auf OFF."
    - "Erst mit S1 auf ON geht es nach 45 Sekunden von selbst zu."
    unsupported:
    - "⟦Ja, nach 45 s.⟧"
    - "Erst mit S1 auf ON geht es nach ⟦3⟧ Sekunden von selbst zu."
  - question: "Wie ist der Antrieb im Auslieferungszustand eingestellt?"
    supported:
    - "Als einziger Schalter steht S3 auf ON."
    - "Die Laufrichtung ist links, die Geschwindigkeit 12 cm/s."
    - "Drei Sekunden bevor sich das Tor bewegt, geht das Warnlicht an."
    unsupported:
    - "⟦Alle vier⟧ Schalter stehen auf OFF."
    - "Die Laufrichtung ist ⟦rechts⟧, die Geschwindigkeit 12 cm/s."
    - "Das Vorwarnlicht ist aktiv⟦, weil es an öffentlichen Wegen vorgeschrieben ist⟧."
- language: de
  chunks:
  - |-
    Kühlkette im Wareneingang

    Frischfleisch darf bei Anlieferung höchstens 4 °C haben, Fisch 2 °C und Molkereiprodukte 8 °C. Tiefkühlware muss −18 °C oder kälter sein. Liegt der Messwert bis zu 2 Grad über der Grenze, entscheidet die Küchenleitung über die Annahme; bei größerer Abweichung wird die Ware zurückgewiesen. Fisch wird bei jeder Überschreitung zurückgewiesen.

    Tiefkühlware ist binnen 10 Minuten einzulagern, gekühlte Ware binnen 20 Minuten. Die Messprotokolle werden 24 Monate aufbewahrt.
  questions:
  - question: "Darf ich Fisch mit 3 °C annehmen?"
    supported:
    - "Nein, Fisch wird bei jeder Überschreitung zurückgewiesen."
    - "Nein, er ist ein Grad zu warm."
    - "Der Spielraum von zwei Grad gilt für Fisch nicht."
    unsupported:
    - "⟦Ja⟧, Fisch darf bei Anlieferung höchstens ⟦4⟧ °C haben."
    - "Bei Fisch mit 3 °C ⟦entscheidet die Küchenleitung über die Annahme⟧."
    - "Nein, weisen Sie ihn zurück ⟦und informieren Sie das Veterinäramt⟧."
  - question: "Was mache ich mit Joghurt, der 9 °C hat?"
    supported:
    - "Fragen Sie die Küchenleitung, denn der Wert liegt nur ein Grad über der Grenze."
    - "Molkereiprodukte dürfen bei Anlieferung höchstens 8 °C haben."
    unsupported:
    - "Fragen Sie ⟦den Fahrer⟧, denn der Wert liegt nur ein Grad über der Grenze."
    - "Die Ware muss bei 9 °C ⟦in jedem Fall zurückgewiesen⟧ werden."
  - question: "Wie schnell muss Tiefkühlware ins Lager?"
    supported:
    - "Binnen zehn Minuten"
    - "Sie haben dafür halb so viel Zeit wie bei gekühlter Ware."
    - "Räumen Sie sie innerhalb von 10 Minuten ein; die Messprotokolle heben Sie zwei Jahre auf."
    unsupported:
    - "Binnen ⟦zwanzig⟧ Minuten"
    - "Sie haben dafür ⟦doppelt⟧ so viel Zeit wie bei gekühlter Ware."
    - "Räumen Sie sie innerhalb von 10 Minuten ein; die Messprotokolle heben Sie ⟦ein Jahr⟧ auf."
- language: de
  chunks:
  - |-
    Zutritt nach Ausweisfarbe

    | Ausweis | Büros | Werkstatt | Serverraum | Archiv | Zeitfenster |
    |---|---|---|---|---|---|
    | Weiß (Besuch) | x | | | | 8–17 Uhr |
    | Blau (Verwaltung) | x | | | x | 6–20 Uhr |
    | Orange (Technik) | x | x | | | 5–23 Uhr |
    | Schwarz (IT) | x | | x | | immer |

    Verlorene Ausweise sind sofort dem Werkschutz zu melden. Ein Ersatz kostet 15 Euro.
  questions:
  - question: "Wohin komme ich mit dem orangen Ausweis?"
    supported:
    - "In Büros und Werkstatt"
    - "Er öffnet die Türen von fünf Uhr früh bis elf Uhr abends."
    - "Serverraum und Archiv bleiben der Technik verschlossen."
    unsupported:
    - "In Büros, Werkstatt ⟦und Serverraum⟧"
    - "Er gilt im Zeitfenster von ⟦6 bis 20⟧ Uhr."
    - "Die Werkstatt dürfen Sie damit ⟦nur in Begleitung⟧ betreten."
  - question: "Darf die IT ins Archiv?"
    supported:
    - "Nein, das Archiv ist dem blauen Ausweis der Verwaltung vorbehalten."
    - "Der schwarze Ausweis gilt zwar jederzeit, aber nur für Büros und Serverraum."
    unsupported:
    - "⟦Ja⟧, der schwarze Ausweis gilt jederzeit ⟦und für alle Räume⟧."
    - "Nein, ins Archiv kommt nur ⟦die Technik⟧."
  - question: "Was gilt für Besucher?"
    supported:
    - "Sie erhalten einen weißen Ausweis, mit dem sie nur in die Büros kommen."
    - "Ihr Zeitfenster ist mit neun Stunden das kürzeste."
    - "Ein verlorener Ausweis ist sofort dem Werkschutz zu melden."
    unsupported:
    - "Sie erhalten einen ⟦blauen⟧ Ausweis, mit dem sie nur in die Büros kommen."
    - "Ein verlorener Ausweis ist sofort der ⟦Verwaltung⟧ zu melden."
    - "Für den Ausweis hinterlegen sie 15 Euro ⟦als Pfand⟧."
- language: de
  chunks:
  - |-
    Ratenbegrenzung der Geodaten-API

    Mit einem Testschlüssel sind 60 Anfragen pro Minute erlaubt, mit einem Produktivschlüssel 600. Eine Sammelanfrage darf bis zu 50 Adressen enthalten und zählt als fünf Anfragen. Aufrufe von /status werden nicht mitgezählt.

    Wer das Limit überschreitet, wird für 120 Sekunden gesperrt, ab dem dritten Verstoß am selben Tag für 60 Minuten. Testschlüssel laufen nach 14 Tagen ab, Produktivschlüssel nach 12 Monaten.
  questions:
  - question: "How many requests can I send?"
    supported:
    - "A production key allows ten times as many as a test key."
    - "A test key allows 60 per minute, which averages one per second."
    - "Calls to /status are not counted."
    unsupported:
    - "A production key allows 600 per ⟦second⟧."
    - "A batch of up to 50 addresses counts as ⟦one request⟧."
    - "Calls to /status ⟦count as five requests⟧."
  - question: "What happens if I exceed the limit?"
    supported:
    - "The first time, you are blocked for two minutes."
    - "From the third violation on the same day, the block lasts an hour."
    - "Going over twice in a day still costs you only 120 seconds each time."
    unsupported:
    - "The first time, you are blocked for ⟦two hours⟧."
    - "From the ⟦second⟧ violation on the same day, the block lasts an hour."
    - "You are blocked for 120 seconds ⟦and receive HTTP 429⟧."
  - question: "How long is a test key valid?"
    supported:
    - "Two weeks"
    - "It expires after 14 days, whereas a production key lasts a year."
    unsupported:
    - "⟦One year⟧"
    - "It expires after 14 days ⟦but can be renewed once⟧."
- language: de
  chunks:
  - |-
    Etikettendrucker im Vergleich

    | Modell | Auflösung | Tempo | Max. Breite | WLAN | Abschneider |
    |---|---|---|---|---|---|
    | LT-210 | 203 dpi | 150 mm/s | 56 mm | – | – |
    | LT-210w | 203 dpi | 150 mm/s | 56 mm | ✓ | – |
    | LT-430 | 300 dpi | 200 mm/s | 104 mm | – | ✓ |
    | LT-630 | 600 dpi | 100 mm/s | 104 mm | ✓ | ✓ |

    Alle Modelle haben einen USB-Anschluss und werden ohne Kabel geliefert.
  questions:
  - question: "Welcher Drucker ist am schnellsten?"
    supported:
    - "Der LT-430"
    - "Der LT-430 schafft 20 cm pro Sekunde, doppelt so viel wie der LT-630."
    - "Das Modell mit der höchsten Auflösung druckt am langsamsten."
    unsupported:
    - "Der ⟦LT-630⟧"
    - "Am schnellsten ist der LT-430 mit ⟦300⟧ mm/s."
    - "Der LT-430 schafft 200 mm/s ⟦und ist für den Dauerbetrieb ausgelegt⟧."
  - question: "Hat der LT-210w WLAN?"
    supported:
    - "Ja, und in der Tabelle ist das sein einziger Unterschied zum LT-210."
    - "Ja, WLAN haben der LT-210w und der LT-630."
    unsupported:
    - "Ja, WLAN haben der LT-210w und der ⟦LT-430⟧."
    - "⟦Nein⟧, er hat ⟦nur⟧ einen USB-Anschluss."
  - question: "Womit drucke ich 10 cm breite Etiketten?"
    supported:
    - "Dafür eignen sich LT-430 und LT-630, die bis 104 mm Breite drucken."
    - "Die beiden breiten Modelle haben auch einen Abschneider."
    - "Beim LT-210 ist schon bei 5,6 cm Schluss."
    unsupported:
    - "Dafür eignen sich ⟦LT-210w⟧ und LT-630, die bis 104 mm Breite drucken."
    - "Die beiden breiten Modelle haben auch ⟦dieselbe Auflösung⟧."
    - "Nehmen Sie den LT-430, der ⟦mit⟧ USB-Kabel geliefert wird."
- language: de
  chunks:
  - |-
    Stornoregeln der Akademie

    Präsenzseminare können bis 28 Tage vor Beginn kostenlos storniert werden. Danach berechnen wir 50 % der Gebühr, ab dem 7. Tag vor Beginn die volle Gebühr. Onlinekurse sind bis 48 Stunden vor Beginn kostenlos stornierbar. Eine Ersatzperson kann jederzeit ohne Aufpreis benannt werden.

    Ein Seminartag kostet in Präsenz 400 Euro, online 250 Euro. Ab drei Anmeldungen aus derselben Firma gibt es 10 % Rabatt, jedoch nicht auf Prüfungsgebühren.
  questions:
  - question: "Was zahle ich, wenn ich ein eintägiges Präsenzseminar zwei Wochen vorher absage?"
    supported:
    - "200 Euro"
    - "Zu diesem Zeitpunkt wird die Hälfte fällig."
    - "Kostenlos wäre die Absage nur bis vier Wochen vor Beginn gewesen."
    unsupported:
    - "⟦125⟧ Euro"
    - "Zwei Wochen vor Beginn wird ⟦die volle Gebühr⟧ berechnet."
    - "Präsenzseminare sind bis ⟦48 Stunden⟧ vor Beginn kostenlos stornierbar."
  - question: "Kann jemand anderes für mich teilnehmen?"
    supported:
    - "Ja, eine Ersatzperson kann jederzeit ohne Aufpreis benannt werden."
    - "Das geht auch kurzfristig und kostet nichts extra."
    unsupported:
    - "Ja, eine Ersatzperson kann ⟦nur bis zum 7. Tag vor Beginn⟧ benannt werden."
    - "Ja⟦, sofern die Person aus derselben Firma kommt⟧."
  - question: "Was kostet ein Onlinetag für vier Leute aus unserer Firma?"
    supported:
    - "Mit Rabatt zahlen Sie zusammen 900 Euro."
    - "Pro Kopf sinkt der Preis von 250 auf 225 Euro."
    - "Auf Prüfungsgebühren gibt es die 10 % Rabatt nicht."
    unsupported:
    - "Mit Rabatt zahlen Sie zusammen ⟦1.000⟧ Euro."
    - "Ein Seminartag kostet online ⟦400⟧ Euro, abzüglich 10 % Rabatt."
    - "Ab drei Anmeldungen gibt es 10 % Rabatt, ⟦auch⟧ auf Prüfungsgebühren."
- language: de
  chunks:
  - |-
    Rückgabewerte von migrato run

    | Wert | Kürzel | Bedeutung | Datenbank verändert |
    |---|---|---|---|
    | 0 | OK | Alle Skripte ausgeführt | ja |
    | 2 | NOOP | Nichts zu tun | nein |
    | 3 | LCK | Anderer Lauf hält die Sperre | nein |
    | 5 | PART | Abbruch mitten im Lauf | teilweise |
    | 8 | CHK | Prüfsumme weicht ab | nein |

    Nach PART muss migrato repair ausgeführt werden. Bei LCK genügt es, später neu zu starten.
  questions:
  - question: "Was bedeutet Rückgabewert 3?"
    supported:
    - "Ein anderer Lauf hält die Sperre."
    - "An der Datenbank hat sich nichts geändert, und Sie können es einfach später noch einmal versuchen."
    - "Der Wert trägt das Kürzel LCK."
    unsupported:
    - "⟦Die Prüfsumme weicht ab.⟧"
    - "Bei LCK ⟦muss migrato repair ausgeführt werden⟧."
    - "Ein anderer Lauf hält die Sperre⟦, die nach zehn Minuten von selbst verfällt⟧."
  - question: "Was tue ich bei Wert 5?"
    supported:
    - "migrato repair"
    - "Der Lauf ist mittendrin abgebrochen, daher ist eine Reparatur mit migrato repair Pflicht."
    - "Rechnen Sie damit, dass ein Teil der Änderungen schon in der Datenbank steht."
    unsupported:
    - "migrato repair ⟦--force⟧"
    - "Nach PART ⟦genügt es, später neu zu starten⟧."
    - "Der Lauf ist mittendrin abgebrochen, die Datenbank blieb aber ⟦unberührt⟧."
  - question: "Wurde bei CHK etwas geändert?"
    supported:
    - "Nein"
    - "Nein, verändert wird die Datenbank nur bei den Werten 0 und 5."
    unsupported:
    - "⟦Ja, teilweise⟧"
    - "Nein, CHK hat den Wert ⟦2⟧ und lässt die Datenbank unverändert."
- language: de
  chunks:
  - |-
    Mobiles Arbeiten

    Vollzeitkräfte dürfen bis zu drei Tage pro Woche mobil arbeiten, Teilzeitkräfte bis zu zwei. In den ersten sechs Monaten ist es für alle nur ein Tag. Aus dem EU-Ausland sind 20 Arbeitstage im Jahr erlaubt, wenn die Personalabteilung vier Wochen vorher zustimmt; außerhalb der EU ist mobiles Arbeiten untersagt.

    Die Firma zahlt einmalig 300 Euro für Möbel und monatlich 25 Euro für den Internetanschluss. Den Laptop stellt die IT, einen Drucker gibt es nicht.
  questions:
  - question: "Wie viele Tage darf ich zu Hause arbeiten?"
    supported:
    - "Vollzeit drei, Teilzeit zwei"
    - "Im ersten halben Jahr ist nur ein Tag pro Woche möglich."
    unsupported:
    - "Teilzeitkräfte dürfen bis zu ⟦drei⟧ Tage pro Woche mobil arbeiten."
    - "In den ersten sechs ⟦Wochen⟧ ist es für alle nur ein Tag."
  - question: "Darf ich von Spanien aus arbeiten?"
    supported:
    - "Ja, aus dem EU-Ausland sind 20 Arbeitstage im Jahr erlaubt."
    - "Holen Sie dazu 28 Tage im Voraus das Einverständnis der Personalabteilung ein."
    - "Verboten ist mobiles Arbeiten außerhalb der EU."
    unsupported:
    - "Ja, aus dem EU-Ausland sind 20 Arbeitstage im ⟦Quartal⟧ erlaubt."
    - "Holen Sie dazu 28 Tage im Voraus das Einverständnis der ⟦IT⟧ ein."
    - "⟦Sie müssen dabei eine A1-Bescheinigung mitführen.⟧"
  - question: "Was zahlt die Firma?"
    supported:
    - "Fürs Internet kommen aufs Jahr gerechnet 300 Euro zusammen."
    - "Sie zahlt einmalig 300 Euro für Möbel."
    - "Sie bekommen einen Laptop, aber keinen Drucker."
    unsupported:
    - "Sie zahlt ⟦jährlich⟧ 300 Euro für Möbel."
    - "Für Internet ⟦und Strom⟧ erhalten Sie jeden Monat 25 Euro."
    - "Die IT stellt Laptop ⟦und Drucker⟧."
- language: de
  chunks:
  - |-
    Umgang mit Informationsklassen

    | Klasse | Cloud-Ablage | Versand per E-Mail | Ausdruck | Überprüfung |
    |---|---|---|---|---|
    | K0 öffentlich | ja | ja | ja | |
    | K1 intern | ja | ja | ja | alle 36 Monate |
    | K2 vertraulich | nein | nur verschlüsselt | ja | alle 12 Monate |
    | K3 geheim | nein | nein | nein | alle 6 Monate |

    Dokumente ohne Kennzeichnung gelten als K1. Herabstufen darf nur der Dateneigner.
  questions:
  - question: "Darf ich vertrauliche Unterlagen mailen?"
    supported:
    - "Ja, aber nur verschlüsselt."
    - "Für K2 ist der verschlüsselte Versand erlaubt, die Ablage in der Cloud hingegen nicht."
    - "Ganz ausgeschlossen ist E-Mail erst bei geheimen Dokumenten."
    unsupported:
    - "⟦Nein⟧, bei K2 ist der Versand per E-Mail ⟦nicht erlaubt⟧."
    - "Ja, K2 ⟦und K3⟧ dürfen verschlüsselt verschickt werden."
    - "Ja, verschlüsselt⟦, wobei Sie das Kennwort telefonisch durchgeben⟧."
  - question: "Was gilt für ein Dokument ohne Kennzeichnung?"
    supported:
    - "Es gilt als K1, also als intern."
    - "Sie dürfen es drucken, mailen und in der Cloud speichern."
    - "Überprüft wird es alle drei Jahre."
    unsupported:
    - "Es gilt als ⟦K0, also als öffentlich⟧."
    - "Sie dürfen es drucken und mailen, ⟦aber nicht⟧ in der Cloud speichern."
    - "Herabstufen darf es ⟦jeder Bearbeiter⟧."
  - question: "Wie oft wird K3 überprüft?"
    supported:
    - "Halbjährlich"
    - "K3 wird alle 6 Monate überprüft und damit doppelt so oft wie K2."
    unsupported:
    - "⟦Jährlich⟧"
    - "K3 wird alle 6 Monate ⟦von der Revision⟧ überprüft."
