# Model-written and model-labelled. For the published figures only: fit nothing on it.
- language: en
  question: how long do we keep the nightly backups of the file server?
  chunks:
  - To have a file restored, open a ticket stating the full path and the date on which the file was last known to be intact. Restored files are placed in a folder named Recovery so that the current version is never replaced by accident.
  - The file server is backed up every night at 01:30. Nightly backups are retained for 35 days and then overwritten. A separate full backup is written to tape on the last Sunday of each month and remains in the off-site vault for 18 months.
  reference: 35 days
  right: They stay available for 35 days before being written over.
  wrong: Nightly backups of the file server are retained for 18 months.
- language: de
  question: Wie groß dürfen Mailanhänge an Externe sein?
  chunks:
  - Verdächtige Nachrichten hält der Spamfilter in der Quarantäne zurück. Betroffene erhalten jeden Morgen eine Übersicht und können einzelne E-Mails selbst freigeben. Nicht freigegebene Nachrichten werden nach 14 Tagen gelöscht.
  - E-Mails an externe Empfänger dürfen Anhänge von insgesamt höchstens 20 MB enthalten. Größere Nachrichten weist das Gateway mit einer Fehlermeldung ab. Für umfangreiche Dateien steht die Austauschplattform im Intranet zur Verfügung.
  reference: Insgesamt höchstens 20 MB
  right: Alle Anhänge zusammen dürfen 20 MB nicht überschreiten.
  wrong: E-Mails an externe Empfänger dürfen Anhänge von insgesamt höchstens 20 GB enthalten.
- language: en
  question: Who signs off on a new supplier's bank details?
  chunks:
  - Supplier records with no transactions for two years are blocked automatically. Accounts payable reviews the list of blocked records each quarter and archives those without open items. Archived records remain searchable for audit purposes.
  - The buyer enters the bank details of a new supplier in the vendor master. They become active only once the treasury analyst has approved them, following a call to the supplier on an independently sourced number. Buyers cannot approve these records.
  reference: The treasury analyst approves a new supplier's bank details.
  right: That's the treasury analyst's job, after phoning the supplier.
  wrong: The buyer approves the bank details once the treasury analyst has entered them in the vendor master.
- language: de
  question: Wie nehme ich die Klinge aus der Aufschnittmaschine?
  chunks:
  - Die Arbeitsflächen der Kantinenküche werden nach jedem Produktwechsel gereinigt und desinfiziert. Das Mittel muss fünf Minuten einwirken und wird anschließend mit Trinkwasser abgespült. Die Reinigung ist im Hygieneplan abzuzeichnen.
  - |-
    Klinge der Aufschnittmaschine ausbauen:
    1. Netzstecker ziehen.
    2. Schnittstärke auf null stellen.
    3. Klingenschutz aufsetzen und verriegeln.
    4. Erst jetzt die Zentralschraube lösen und die Klinge am Schutz abheben.
  reference: Netzstecker ziehen, Schnittstärke auf null stellen und den Klingenschutz aufsetzen und verriegeln. Dann die Zentralschraube lösen und die Klinge am Schutz abheben.
  right: Trenne das Gerät vom Strom, drehe die Schnittstärke auf null und bring den Klingenschutz fest an. Danach schraubst du die Zentralschraube los und nimmst die Klinge am Schutz heraus.
  wrong: Nach dem Ziehen des Netzsteckers wird zuerst die Zentralschraube gelöst und erst danach der Klingenschutz aufgesetzt.
- language: en
  question: Can I wear gloves at the pillar drill?
  chunks:
  - Sheet metal offcuts are collected in the blue bin beside the guillotine. Cut-resistant gloves are required when carrying sheets or emptying the bin. Keep aluminium and steel apart, as the recycler does not accept mixed loads.
  - Gloves must not be worn while operating the pillar drill, because the rotating spindle can catch the fabric and draw the hand in. Tie back long hair, remove rings and lanyards, and put on safety glasses before switching the machine on.
  reference: No, gloves must not be worn at the pillar drill because the rotating spindle can catch them and draw the hand in.
  right: No. A glove could snag on the spinning spindle and pull your hand into the machine.
  wrong: Gloves must be worn while operating the pillar drill.
- language: de
  question: Wie beantrage ich ein Zwischenzeugnis?
  chunks:
  - Ein Zwischenzeugnis beantragen Sie über das Formular „Bescheinigungen“ im Personalportal. Fügen Sie eine Liste Ihrer aktuellen Aufgaben bei. Die Führungskraft liefert die Beurteilung, die Personalabteilung formuliert den Text und stellt das Zeugnis aus.
  - Beschäftigte können ihre Personalakte nach Terminvereinbarung einsehen und dazu ein Mitglied des Betriebsrats hinzuziehen. Kopien einzelner Unterlagen werden auf Wunsch angefertigt. Originale verbleiben stets in der Akte.
  reference: Über das Formular „Bescheinigungen“ im Personalportal, dem eine Liste der aktuellen Aufgaben beizufügen ist.
  right: Füll im Personalportal das Formular „Bescheinigungen“ aus und häng eine Übersicht deiner derzeitigen Tätigkeiten an.
  wrong: Sie beantragen es im Personalportal und fügen eine Aufgabenliste sowie zwei Empfehlungsschreiben von Kollegen bei.
- language: en
  question: What's the max weight for an outbound pallet?
  chunks:
  - Outbound pallets may weigh no more than 750 kg including the pallet itself. Place the heaviest cartons in the bottom layer and make sure nothing overhangs the edges. Secure the load with at least four turns of stretch film around the base.
  - Shipping labels are applied to two adjacent sides of the load, on top of the film. Remove or black out any old barcodes first. If a label is creased or smudged, reprint it at the dispatch desk rather than correcting it by hand.
  reference: 750 kg including the pallet
  right: 750 kg, counting the pallet.
  wrong: Outbound pallets may weigh no more than 950 kg including the pallet itself.
- language: de
  question: Mit wie viel Nm werden die M10-Schrauben an der Spannvorrichtung angezogen?
  chunks:
  - |-
    Für die Schrauben der Spannvorrichtung gelten folgende Anzugsmomente:

    | Gewinde | Anzugsmoment |
    |---|---|
    | M8 | 24 Nm |
    | M10 | 48 Nm |
    | M12 | 83 Nm |

    Die Schrauben sind trocken und über Kreuz anzuziehen.
  - Drehmomentschlüssel werden nach Gebrauch auf den kleinsten Skalenwert zurückgestellt und im Etui gelagert. Zum Lösen von Schrauben dürfen sie nicht verwendet werden. Nach einem Sturz ist das Werkzeug zur Prüfung abzugeben.
  reference: 48 Nm
  right: Für M10 sind 48 Newtonmeter vorgeschrieben.
  wrong: Die M10-Schrauben der Spannvorrichtung werden mit 83 Nm angezogen.
- language: en
  question: How do I shut down the UV spectrometer at the end of the day?
  chunks:
  - Quartz cuvettes are rinsed with deionised water and then ethanol immediately after use. Hold them by the frosted sides and let them dry upside down in the rack. Scratched cuvettes are handed to the lab technician for replacement.
  - |-
    End-of-day shutdown of the UV spectrometer:
    1. Remove all cuvettes from the sample compartment.
    2. Switch off the lamp in the control software.
    3. Leave the fan running for ten minutes.
    4. Only then turn off the mains switch at the rear.
  reference: Remove the cuvettes, switch off the lamp in the software, leave the fan running for ten minutes and then turn off the mains switch.
  right: Take the cuvettes out and turn the lamp off via the software. Give the fan ten minutes before you cut the power at the back.
  wrong: Turn off the mains switch at the rear first, then remove the cuvettes and switch off the lamp.
- language: de
  question: Wer darf gesperrte Ware wieder freigeben?
  chunks:
  - Beschädigte oder falsch gekennzeichnete Ware bringt das Lagerpersonal ins Sperrlager. Die Sperre darf ausschließlich die Qualitätssicherung aufheben. Der Einkauf wird über den Vorgang informiert und übernimmt die Reklamation beim Lieferanten.
  - Leere Europaletten werden an Tor 4 gesammelt und bei der Anlieferung eins zu eins getauscht. Der Fahrer quittiert den Tausch auf dem Palettenschein. Paletten mit gebrochenen Brettern oder herausstehenden Nägeln werden aussortiert.
  reference: Gesperrte Ware darf ausschließlich die Qualitätssicherung freigeben.
  right: Nur die Qualitätssicherung.
  wrong: Die Sperre darf ausschließlich der Einkauf aufheben.
- language: en
  question: What do I do if I've lost my access badge?
  chunks:
  - Report a lost access badge to the security desk without delay so that it can be deactivated. You will be issued a temporary pass on showing photo identification. The permanent replacement is normally ready for collection within three working days.
  - Visitors are registered by their host in the reception portal and must be accompanied at all times. Visitor passes open the main turnstiles only. They are dropped into the box by the exit when the guest leaves the building.
  reference: Report it to the security desk without delay so it can be deactivated. You get a temporary pass on showing photo identification.
  right: Tell the security desk straight away so they can disable it, and show a photo ID to get a temporary pass.
  wrong: Report the lost badge to the security desk and pay a replacement fee of £15.
- language: de
  question: Darf ich mit der Firmenkreditkarte Bargeld abheben?
  chunks:
  - Bewirtungsbelege müssen den Anlass und die Namen aller Teilnehmenden enthalten. Trinkgeld wird erstattet, wenn es auf der Rechnung vermerkt ist. Die Belege sind eingescannt der monatlichen Spesenabrechnung beizufügen.
  - Die Firmenkreditkarte dient zur Bezahlung dienstlicher Reise- und Bewirtungskosten. Bargeldabhebungen sind mit ihr nicht gestattet, auch nicht im Ausland. Wer auf einer Reise Bargeld benötigt, beantragt vorab einen Vorschuss bei der Hauptkasse.
  reference: Nein, Bargeldabhebungen sind mit der Firmenkreditkarte nicht gestattet, auch nicht im Ausland.
  right: Nein, das ist verboten. Brauchst du unterwegs Bargeld, beantrage vorher bei der Hauptkasse einen Vorschuss.
  wrong: Bargeldabhebungen sind mit der Firmenkreditkarte gestattet, auch im Ausland.
- language: en
  question: When is the deadline to hand in overtime sheets?
  chunks:
  - Payslips are published in the employee portal two days before payday and are no longer sent by post. Former employees keep portal access for six months after leaving and should download their documents during that time.
  - Payroll works to fixed monthly cut-offs. Overtime sheets must be submitted by the 8th, while changes to bank accounts or tax details are accepted until the 15th. Anything received after its cut-off is processed with the following month's salary.
  reference: By the 8th of the month
  right: You have until the 8th of each month to get them in.
  wrong: Overtime sheets must be submitted by the 15th of the month.
- language: de
  question: Wie lange muss die Analysenwaage nach dem Einschalten aufwärmen?
  chunks:
  - Nach dem Einschalten benötigt die Analysenwaage eine Aufwärmzeit von 45 Minuten. Kontrollieren Sie anschließend die Libelle und starten Sie die interne Justierung. Während der Wägung bleiben die Türen des Windschutzes geschlossen.
  - Prüfgewichte werden nur mit der Pinzette angefasst und im zugehörigen Holzkasten aufbewahrt. Fingerabdrücke und Staub verändern ihre Masse. Alle zwei Jahre gehen die Gewichte zur Kalibrierung an ein externes Labor.
  reference: Die Analysenwaage benötigt eine Aufwärmzeit von 45 Minuten.
  right: Eine Dreiviertelstunde.
  wrong: Nach dem Einschalten benötigt die Analysenwaage eine Aufwärmzeit von 15 Minuten.
- language: en
  question: Why do we drain the compressor tank every morning?
  chunks:
  - The compressor's intake filter keeps dust away from the piston rings. Inspect it every Friday and replace it when the indicator turns red. The drive belt is checked at the same time for cracks, glazing and correct tension.
  - Open the drain valve under the air receiver every morning. Condensate collects in the tank as the compressed air cools and, if left there, corrodes the tank wall from the inside. Close the valve again as soon as only dry air comes out.
  reference: Condensate collects in the tank and would corrode the tank wall from the inside if left there.
  right: Water builds up in it as the air cools, and it would eat away at the inside of the tank if nobody let it out.
  wrong: The tank is drained because condensate would otherwise corrode the drive belt.
- language: de
  question: Wann muss ich bei einer Störung die Rufbereitschaft anrufen?
  chunks:
  - Fällt ein Produktivsystem aus, ist sofort die Rufbereitschaft anzurufen. Ist dagegen nur ein Testsystem betroffen, genügt ein Ticket, das am nächsten Werktag bearbeitet wird. Halten Sie in beiden Fällen den Systemnamen und die Fehlermeldung bereit.
  - Die Rufbereitschaft wechselt jeden Montag um 9 Uhr. Bei der Übergabe werden offene Vorgänge besprochen und das Bereitschaftstelefon weitergereicht. Geleistete Einsätze sind mit Beginn und Ende in der Zeiterfassung einzutragen.
  reference: Die Rufbereitschaft ist sofort anzurufen, wenn ein Produktivsystem ausfällt.
  right: Sobald ein produktives System nicht mehr läuft, rufst du direkt dort an. Bei Testsystemen reicht ein Ticket.
  wrong: Beim Ausfall eines Testsystems ist sofort die Rufbereitschaft anzurufen, bei einem Produktivsystem genügt ein Ticket.
- language: en
  question: do I need approval to install apps from the software catalogue
  chunks:
  - Applications listed in the software catalogue are already licensed and can be installed without approval. For any other program, submit a request to IT procurement describing the business need. Local administrator rights are not granted for this purpose.
  - Operating system updates are pushed to laptops on Wednesday afternoons. You may postpone the restart twice, after which the device reboots on its own. Keep the laptop connected to its charger while the update is being applied.
  reference: No, applications in the software catalogue can be installed without approval.
  right: No, you don't need any sign-off for those.
  wrong: Applications listed in the software catalogue cannot be installed without approval.
- language: de
  question: Warum müssen die Duschen im Nebengebäude regelmäßig gespült werden?
  chunks:
  - Die selten genutzten Duschen im Nebengebäude werden alle drei Tage gespült, weil sich in stehendem Wasser Legionellen vermehren können. Der Hausdienst öffnet dazu nacheinander den Warm- und den Kaltwasserhahn und vermerkt die Spülung im Kontrollblatt.
  - Die Spinde in den Umkleiden werden vom Empfang vergeben. Lebensmittel und nasse Kleidung dürfen darin nicht über das Wochenende verbleiben. Vor der jährlichen Grundreinigung sind alle Fächer zu leeren und offen zu lassen.
  reference: Weil sich in stehendem Wasser Legionellen vermehren können.
  right: Sie werden kaum benutzt, und wenn das Wasser steht, können darin Legionellen wachsen.
  wrong: Die Duschen werden gespült, weil sich aus den alten Rohren Blei im Wasser löst.
- language: en
  question: How much notice do I have to give for a sabbatical?
  chunks:
  - Employees with at least five years of service may take an unpaid sabbatical. The written application must reach HR no later than four months before the intended start date. It should include a proposal for covering ongoing responsibilities.
  - During any period of unpaid leave, the company phone and laptop are returned to IT and the user account is suspended. Membership of the staff sports club continues. The line manager arranges a return-to-work meeting for the first day back.
  reference: The written application must reach HR at least four months before the start date.
  right: Apply to HR in writing four months or more ahead of when you want to begin.
  wrong: The written application must reach HR no later than four weeks before the intended start date.
- language: de
  question: Wie viele Tage Sonderurlaub gibt es für die eigene Hochzeit?
  chunks:
  - Erholungsurlaub wird im Zeitwirtschaftssystem beantragt und gilt erst nach der Genehmigung als zugesagt. Überschneiden sich Wünsche in den Schulferien, haben Beschäftigte mit schulpflichtigen Kindern in der Regel Vorrang.
  - |-
    Bezahlter Sonderurlaub wird für folgende Anlässe gewährt:
    - eigene Eheschließung: zwei Arbeitstage
    - Geburt eines eigenen Kindes: drei Arbeitstage
    - betrieblich veranlasster Umzug: ein Arbeitstag
    Ein Nachweis ist nachzureichen.
  reference: Zwei Arbeitstage
  right: Wenn du heiratest, bekommst du zwei Arbeitstage bezahlt frei.
  wrong: Für die eigene Eheschließung werden drei Arbeitstage Sonderurlaub gewährt.
- language: en
  question: What happens with a chilled delivery that arrives warmer than 8 °C?
  chunks:
  - Probe thermometers are kept in the goods-in office and wiped with a disinfectant cloth after each use. Their accuracy is verified every Monday in iced water. Record the result together with the serial number in the equipment log.
  - Measure the temperature of each chilled delivery before unloading. At 5 °C or below, the goods are accepted. Above 5 °C and up to 8 °C, they go into quarantine for a quality check. Above 8 °C, the delivery is refused and stays on the vehicle.
  reference: The delivery is refused and stays on the vehicle.
  right: We reject it, and the goods aren't taken off the vehicle.
  wrong: Deliveries above 8 °C go into quarantine, while those between 5 °C and 8 °C are refused.
- language: de
  question: Womit reinige ich die Linse vom Laserschneider?
  chunks:
  - Die Fokuslinse des Laserschneiders wird ausschließlich mit Isopropanol und einem Optiktuch gereinigt. Für die Schneiddüse ist die Messingbürste vorgesehen, für den Auflagerost der Stahlschaber. Setzen Sie die Linse erst ein, wenn sie trocken ist.
  - Die Absaugung des Laserschneiders muss während des gesamten Auftrags laufen. Leuchtet die gelbe Filteranzeige, ist die Patrone bis zum Schichtende zu wechseln. Gebrauchte Patronen werden staubdicht verpackt und im Abfalllager abgegeben.
  reference: Die Fokuslinse wird ausschließlich mit Isopropanol und einem Optiktuch gereinigt.
  right: Nimm dafür nur ein Optiktuch mit Isopropanol.
  wrong: Die Fokuslinse des Laserschneiders wird mit der Messingbürste gereinigt.
- language: en
  question: Who can authorise an emergency change outside office hours?
  chunks:
  - Standard changes are low-risk, repeatable tasks with a tested runbook, such as certificate renewals. They are recorded in the change calendar and carried out in the Thursday maintenance window. The service owner keeps the runbook up to date.
  - Outside office hours, an emergency change may be authorised by the on-call incident manager. Verbal consent is sufficient, but the engineer must note it in the ticket. The change advisory board reviews all such changes at its next regular meeting.
  reference: The on-call incident manager
  right: Whichever incident manager is on call can give the go-ahead.
  wrong: The on-call incident manager authorises it together with the head of information security, who confirms by text message.
- language: de
  question: Muss ich auch für kurze Fahrten mit dem Poolwagen das Fahrtenbuch ausfüllen?
  chunks:
  - Poolfahrzeuge werden über den Gruppenkalender reserviert; den Schlüssel gibt die Pforte aus. Elektrofahrzeuge sind nach der Rückgabe an die Ladesäule anzuschließen. Das Rauchen und die Mitnahme von Tieren sind nicht erlaubt.
  - Jede Fahrt mit einem Poolfahrzeug ist im Fahrtenbuch einzutragen. Das gilt auch für Kurzstrecken, etwa zwischen den beiden Werksteilen. Anzugeben sind Datum, Ziel, Zweck sowie der Kilometerstand bei Abfahrt und Rückkehr.
  reference: Ja, jede Fahrt ist im Fahrtenbuch einzutragen, auch Kurzstrecken.
  right: Ja, selbst kurze Wege gehören ins Fahrtenbuch.
  wrong: Kurzstrecken mit einem Poolfahrzeug müssen nicht im Fahrtenbuch eingetragen werden.
- language: en
  question: How much can I spend per night on a hotel in Dublin?
  chunks:
  - |-
    Hotel limits apply per night and include breakfast:

    | Destination | Limit |
    |---|---|
    | Dublin | €185 |
    | Amsterdam | €210 |
    | Lisbon | €140 |
    | All other European cities | €125 |

    Any excess is borne by the traveller.
  - Rail tickets are booked in standard class through the travel portal. Seat reservations are reimbursed for journeys of more than one hour. Taxis may be used when public transport is not running or when heavy equipment has to be carried.
  reference: The hotel limit for Dublin is €185 per night including breakfast.
  right: Up to €185 a night, and that has to cover breakfast too.
  wrong: The hotel limit for Dublin is €210 per night including breakfast.
- language: de
  question: Ab welchem Betrag brauche ich drei Angebote?
  chunks:
  - Ab einem Auftragswert von 4.000 Euro netto sind drei schriftliche Vergleichsangebote einzuholen. Unterhalb dieser Grenze genügt ein einzelnes Angebot. Aufträge dürfen nicht aufgeteilt werden, um die Wertgrenze zu umgehen.
  - Rechnungen müssen die Bestellnummer tragen und an das zentrale Rechnungspostfach gehen. Fehlt die Nummer, sendet die Kreditorenbuchhaltung den Beleg an den Lieferanten zurück. Zahlungsläufe finden dienstags und freitags statt.
  reference: Ab 4.000 Euro netto
  right: Sobald der Auftrag netto 4.000 Euro oder mehr kostet, musst du drei Angebote vergleichen.
  wrong: Ab einem Auftragswert von 7.500 Euro netto sind drei schriftliche Vergleichsangebote einzuholen.
- language: en
  question: Who checks the toilets during a fire evacuation?
  chunks:
  - When the alarm sounds, the floor warden checks the toilets and meeting rooms and is the last to leave the floor. The receptionist takes the visitor list to the assembly point, and the facilities manager meets the fire brigade at the main gate.
  - The fire alarm is tested every Tuesday at 10:00 and sounds for about twenty seconds. There is no need to leave the building during the test. If you cannot hear the signal clearly at your desk, please notify the facilities helpdesk.
  reference: The floor warden checks the toilets.
  right: The floor warden.
  wrong: The receptionist checks the toilets and meeting rooms when the alarm sounds.
- language: de
  question: Wie verdünne ich konzentrierte Schwefelsäure richtig?
  chunks:
  - Zum Verdünnen konzentrierter Schwefelsäure wird zuerst kaltes Wasser im Becherglas vorgelegt. Danach gibt man die Säure langsam und unter Rühren zu. Die Mischung erhitzt sich stark, deshalb steht das Gefäß dabei in einem Eisbad im Abzug.
  - Säuren und Laugen lagern in getrennten Auffangwannen im belüfteten Chemikalienschrank. Glasflaschen werden zwischen den Räumen nur im Trageeimer transportiert. Auf jedem angebrochenen Gebinde ist das Öffnungsdatum zu vermerken.
  reference: Zuerst kaltes Wasser vorlegen, dann die Säure langsam unter Rühren zugeben. Das Gefäß steht dabei in einem Eisbad im Abzug.
  right: Gieß die Säure nach und nach in kaltes Wasser und rühre dabei um; das Glas gehört währenddessen in ein Eisbad unter den Abzug.
  wrong: Zuerst wird die Säure im Becherglas vorgelegt, danach gibt man langsam und unter Rühren kaltes Wasser zu.
- language: en
  question: Is it ok to refreeze an enzyme aliquot after thawing?
  chunks:
  - The reagent freezers are defrosted twice a year according to the rota on the door. Move the contents to the standby unit the evening before. Boxes with no project code or date are set aside for a week and then disposed of.
  - Enzyme aliquots are thawed on ice and used on the same day. Once thawed, an aliquot must never be refrozen, since repeated ice formation lowers its activity. Discard whatever is left over and deduct the tube from the freezer inventory.
  reference: No, a thawed aliquot must never be refrozen because this lowers its activity. Any leftover is discarded.
  right: No, freezing it again makes the enzyme less active. Throw away what you don't use.
  wrong: A thawed aliquot may be refrozen, since repeated ice formation does not lower its activity.
- language: de
  question: Was passiert mit ausgemusterten Festplatten?
  chunks:
  - Funktionsfähige Monitore, Tastaturen und Dockingstationen gehen nach der Rückgabe in den Gerätepool. Sie werden gereinigt, geprüft und bevorzugt an neue Arbeitsplätze ausgegeben. Defektes Zubehör kommt in die Gitterbox für Elektroschrott.
  - Ausgemusterte Festplatten werden mit ihrer Seriennummer erfasst und in einem verschlossenen Behälter im Serverraum gesammelt. Einmal im Quartal schreddert sie ein zertifizierter Dienstleister auf dem Werksgelände. Die IT archiviert den Vernichtungsnachweis.
  reference: Sie werden erfasst, in einem verschlossenen Behälter gesammelt und einmal im Quartal von einem zertifizierten Dienstleister geschreddert.
  right: Man notiert die Seriennummer und bewahrt sie unter Verschluss auf. Vierteljährlich werden sie dann von einer zertifizierten Firma vor Ort zerkleinert.
  wrong: Ausgemusterte Festplatten werden siebenfach überschrieben und unter Videoaufsicht von einem Dienstleister geschreddert.
- language: en
  question: When does the hydraulic oil in the baler need changing?
  chunks:
  - Change the baler's hydraulic oil every 2,000 operating hours. Lower the press plate fully and isolate the machine before opening the drain plug. The return filter is replaced at the same time, and the hour meter reading is entered in the service book.
  - The baler is intended for cardboard and plastic film only. Flatten large boxes and spread them evenly across the chamber. When the full-bale lamp lights up, tie the bale with four straps and eject it onto an empty pallet.
  reference: Every 2,000 operating hours
  right: An oil change is due each time the baler has run for 2,000 hours.
  wrong: The baler's hydraulic oil is changed every 200 operating hours.
- language: de
  question: Bis wann muss eine Expresssendung im Versand sein, damit sie heute noch rausgeht?
  chunks:
  - Sendungen in Länder außerhalb der EU benötigen eine Handels- oder Proformarechnung in dreifacher Ausfertigung. Die Papiere kommen in eine Dokumententasche außen am Karton. Bei Fragen zur Warennummer hilft die Zollabteilung.
  - Für den Versand am selben Tag gelten feste Annahmezeiten. Speditionsware muss bis 11:30 Uhr, Standardpakete müssen bis 14:00 Uhr und Expresssendungen bis 16:15 Uhr im Versandbüro sein. Später abgegebene Sendungen gehen am nächsten Werktag hinaus.
  reference: Expresssendungen müssen bis 16:15 Uhr im Versandbüro sein.
  right: Gib sie spätestens um 16:15 Uhr im Versandbüro ab.
  wrong: Annahmeschluss für Expresssendungen ist um 11:30 Uhr.
- language: en
  question: How do I move my authenticator app to a new phone?
  chunks:
  - Company phones are replaced every three years. Hand the old handset to the service desk with its charger, where it will be wiped and sent for refurbishment. Private photos and messages are not transferred or saved by IT.
  - When changing phones, first register the new device on the account security page and confirm it with a code from the old one. Remove the old device only after a successful test login with the new phone. Otherwise you may lock yourself out.
  reference: Register the new device on the account security page and confirm it with a code from the old one. Remove the old device only after a successful test login.
  right: Add the new phone on the account security page, using a code from your old phone to confirm. Once you've checked that you can sign in with the new one, delete the old one.
  wrong: First remove the old device on the account security page, then register the new phone and do a test login.
- language: de
  question: Wer stellt den Erlaubnisschein für Schweißarbeiten aus?
  chunks:
  - Fremdfirmen melden sich täglich vor Arbeitsbeginn an der Pforte an. Beim ersten Einsatz erhalten sie eine Unterweisung zu Fluchtwegen und Verkehrsregeln. Mitgebrachte Elektrowerkzeuge müssen eine gültige Prüfplakette tragen.
  - Schweißarbeiten außerhalb der Werkstatt erfordern einen Erlaubnisschein, den der Brandschutzbeauftragte ausstellt. Die ausführende Firma stellt die Brandwache. Der Werkschutz schaltet die betroffenen Rauchmelder ab und nach Arbeitsende wieder ein.
  reference: Der Brandschutzbeauftragte
  right: Den bekommst du vom Brandschutzbeauftragten.
  wrong: Den Erlaubnisschein für Schweißarbeiten stellt der Werkschutz aus.
- language: en
  question: Why are we not allowed to charge forklifts in the main hall?
  chunks:
  - Forklift batteries are charged only in the ventilated charging room, never in the main hall. Lead-acid batteries release hydrogen while charging, and without extraction the gas can form an explosive mixture. Leave the battery cover open throughout.
  - At the start of each shift, the driver checks the forklift's brakes, horn, tyres and lifting chains. Any defect is entered on the checklist and reported to the shift leader. A defective truck is tagged and its key is removed.
  reference: The batteries release hydrogen while charging, which can form an explosive mixture without extraction.
  right: Charging gives off hydrogen, and that can become an explosion hazard if it isn't vented away.
  wrong: Charging is banned in the main hall because the insurer demanded it after a battery fire.
- language: de
  question: Zählt das Umziehen zur Arbeitszeit?
  chunks:
  - Vergessene Buchungen werden mit einem Korrekturantrag im Zeitportal nachgetragen. Die Schichtleitung prüft den Antrag innerhalb einer Woche. Es ist untersagt, den eigenen Ausweis zum Stempeln an andere Personen weiterzugeben.
  - Das An- und Ablegen der vorgeschriebenen Schutzkleidung zählt zur Arbeitszeit. Beschäftigte stempeln daher vor dem Umkleiden ein und erst nach dem Umkleiden wieder aus. Die Terminals befinden sich am Zugang zu den Umkleideräumen.
  reference: Ja, das An- und Ablegen der vorgeschriebenen Schutzkleidung zählt zur Arbeitszeit.
  right: Ja, das Umziehen gilt bei der Pflicht-Schutzkleidung als Arbeitszeit.
  wrong: Das An- und Ablegen der vorgeschriebenen Schutzkleidung zählt nicht zur Arbeitszeit.
- language: en
  question: Over how many years do we depreciate laptops?
  chunks:
  - Fixed assets are depreciated on a straight-line basis from the month in which they enter service. The useful life is three years for laptops, five years for servers and network equipment, and ten years for office furniture. No residual value is assumed.
  - Every capitalised item receives a numbered asset tag on delivery. Cost centre owners confirm the location of their assets during the November count. Items that cannot be found are reported to the asset accountant for write-off.
  reference: Laptops are depreciated over three years.
  right: Three years.
  wrong: Laptops are depreciated on a straight-line basis over five years.
- language: de
  question: Wann geht die zweite Mahnung an den Kunden raus?
  chunks:
  - Zahlungseingänge ohne erkennbare Rechnungsnummer werden zunächst auf das Klärungskonto gebucht. Die Debitorenbuchhaltung fragt beim Kunden nach und ordnet den Betrag zu. Doppelte Zahlungen werden auf das Absenderkonto erstattet.
  - Bleibt eine Kundenrechnung offen, versendet das System 7 Tage nach Fälligkeit die erste Mahnung. Die zweite Mahnung folgt 21 Tage nach Fälligkeit. Ist 40 Tage nach Fälligkeit noch kein Geld eingegangen, wird der Vorgang an das Inkassobüro übergeben.
  reference: Die zweite Mahnung wird 21 Tage nach Fälligkeit versendet.
  right: Wenn die Rechnung seit drei Wochen überfällig ist.
  wrong: Die zweite Mahnung wird 40 Tage nach Fälligkeit versendet.
- language: en
  question: How does a shift swap get made official?
  chunks:
  - Two colleagues who agree to swap shifts enter the request in the rota app. The swap takes effect when the team leader confirms it there; until then, the original rota applies. The works council receives a monthly summary for information only.
  - The rota is published four weeks in advance by the planning office. Preferences for days off can be entered until the draft is closed. Night shifts and public holidays are spread as evenly as possible across the team over the year.
  reference: The colleagues enter the request in the rota app, and it takes effect when the team leader confirms it there.
  right: Put the swap into the rota app; it counts once your team leader has okayed it in the app.
  wrong: The swap takes effect when the works council confirms it in the rota app.
- language: de
  question: Wieso müssen die Papierrollen vor dem Druck erst in der Halle liegen?
  chunks:
  - Papierrollen lagern vor dem Druck 24 Stunden verpackt in der Maschinenhalle, damit sie die Raumtemperatur annehmen. Kaltes Papier wellt sich nach dem Auspacken und verursacht Passerfehler. Die Schutzhülle wird erst kurz vor dem Einspannen entfernt.
  - Druckfarben werden in der Reihenfolge ihres Eingangs verbraucht. Angebrochene Dosen sind luftdicht zu verschließen und mit der Auftragsnummer zu beschriften. Farbgetränkte Putztücher gehören in den selbstschließenden Metallbehälter.
  reference: Sie sollen die Raumtemperatur annehmen, weil sich kaltes Papier nach dem Auspacken wellt und Passerfehler verursacht.
  right: Das Papier soll so warm werden wie die Halle. Packt man es kalt aus, wird es wellig und es kommt zu Passerfehlern.
  wrong: Die Rollen lagern in der Halle, damit sie die Raumtemperatur nicht annehmen.
