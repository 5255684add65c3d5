# Model-written and model-labelled. Here true statements keep to the text's words, which balances articles_de.
- language: de
  chunks: [{"file": "xquad_de/corpus/1973_oil_crisis.md", "lines": [1, 1]}]
  questions:
  - question: Welche Länder griffen Israel 1973 an?
    supported:
    - "Israel wurde 1973 von Syrien und Ägypten angegriffen, die mit der Unterstützung von anderen arabischen Staaten einen Überraschungsangriff starteten."
    - "Die Angreifer waren Syrien und Ägypten, und der Angriff fand am 6. Oktober, dem Jom Kippur, statt."
    unsupported:
    - "⟦Die israelische Armee konnte die Angreifer nach anfänglichen Verlusten innerhalb weniger Wochen zurückdrängen.⟧"
  - question: Welche Rolle spielte der Iran 1973 auf dem Ölmarkt?
    supported:
    - "Der Iran spielte 1973 auf dem Ölmarkt eine wichtige Rolle, da er der zweitgrößte Öl-Exporteur der Welt war."
    - "Das Land war ein enger Verbündeter der USA, dennoch hielt der Schah höhere Ölpreise für gerecht."
    - "Der Schah von Iran kündigte in einem Interview an, dass die Ölpreise auf jeden Fall steigen würden."
    unsupported:
    - "Der Iran war der zweitgrößte Öl-Exporteur der Welt, ⟦ein Gründungsmitglied der OPEC⟧ und ein enger Verbündeter der USA."
  - question: Welche Waren hatte der Westen laut dem Schah verteuert?
    supported:
    - "Zu den Waren, die der Westen laut dem Schah verteuert hatte, gehören Weizen, Zucker und Zement."
    - "Der Schah nannte Weizen, Zucker und Zement sowie Petrochemikalien, die zum hundertfachen Preis des Rohöls zurückverkauft würden."
    - "Laut dem Schah hatten die westlichen Nationen den Preis für Weizen um 300 Prozent angehoben."
    unsupported:
    - "Zu den verteuerten Waren gehörten laut dem Schah Weizen, Zucker, Zement ⟦sowie Maschinen und Rüstungsgüter⟧."
    - "Der Westen hatte laut dem Schah Weizen um 300 Prozent verteuert, ⟦was die Inflation im Land anheizte⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/Amazon_rainforest.md", "lines": [5, 7]}]
  questions:
  - question: Welche Folgen hatte der Straßenbau im Amazonasgebiet?
    supported:
    - "Der Straßenbau im Amazonasgebiet hatte zur Folge, dass der Regenwald erschlossen wurde und es mehr Siedlungen und mehr Rodungen gab."
    - "Die ersten beiden Autobahnen öffneten den Regenwald und trugen so zur Entwaldung bei."
    unsupported:
    - "Die ersten beiden Autobahnen führten zu mehr Siedlungen, mehr Rodungen ⟦und einer Zunahme des illegalen Goldabbaus⟧."
  - question: Welche Bedeutung hat der Amazonaswald für das Klima?
    supported:
    - "Der Amazonaswald ist für das Klima bedeutsam, weil er etwa 10% der Kohlenstoffspeicher der Ökosysteme ausmacht."
    - "Wird der Wald zerstört, könnte die Freisetzung des in der Vegetation enthaltenen Kohlenstoffs die globale Erwärmung beschleunigen."
    - "Über 21 Jahre, von 1975 bis 1996, sammelten die Wälder etwa 0,62 Tonnen Kohlenstoff pro Hektar und Jahr an."
    unsupported:
    - "⟦Darüber hinaus reguliert der Wald durch Verdunstung die Niederschläge in weiten Teilen Südamerikas.⟧"
    - "⟦Wer zum Schutz beitragen möchte, sollte weniger Fleisch essen und auf zertifiziertes Holz achten.⟧"
  - question: Wie viel Wald wird am Amazonas jährlich abgeholzt?
    supported:
    - "Am Amazonas wurden von 2000 bis 2005 jährlich durchschnittlich 22.392 km2 oder 8.646 Quadratmeilen Wald abgeholzt."
    - "Die jährliche Abholzung stieg von 19.018 km2 auf 22.392 km2 im Zeitraum 2000 bis 2005, also um 18%."
    - "In Brasilien ist die Waldrodung im Amazonasgebiet zwischen 2004 und 2014 deutlich zurückgegangen."
    unsupported:
    - "Von 2000 bis 2005 wurden jährlich 22.392 km2 abgeholzt, ⟦hauptsächlich zur Gewinnung von Weideland für Rinder⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/American_Broadcasting_Company.md", "lines": [5, 5]}]
  questions:
  - question: Wer führte ABC in den 1950er Jahren?
    supported:
    - "ABC wurde in den 1950er Jahren von Robert Kintner als Präsident und Noble als CEO geführt."
    - "Noble blieb bis zu seinem Tod 1958 CEO, also noch acht Jahre nach Kintners Ernennung."
    - "Zu den einflussreichen Personen bei ABC gehörten der CEO Noble, der Präsident Robert Kintner und Goldenson."
    unsupported:
    - "Noble ernannte 1950 Robert Kintner, ⟦einen ehemaligen Zeitungsjournalisten⟧, zum ABC-Präsidenten und war selbst als CEO tätig."
  - question: Warum griff Goldenson bei ABC ein?
    supported:
    - "Goldenson griff bei ABC wegen finanzieller Probleme und der langen Zeit der Unentschlossenheit seitens der FCC ein."
    - "Die Gründe für sein Eingreifen waren Geldsorgen und das lange Zögern der FCC."
    unsupported:
    - "Goldenson griff wegen finanzieller Probleme, ⟦schwacher Einschaltquoten⟧ und der Unentschlossenheit seitens der FCC ein."
  - question: Was war das DuMont Television Network?
    supported:
    - "Das DuMont Television Network war ein Fernsehnetzwerk, das 1954 in finanziellen Schwierigkeiten steckte."
    - "DuMont hatte eigene Fernsehshows und betrieb den New Yorker Sender WABD."
    - "Es war das Netzwerk, dessen Fusion mit UPT Goldenson im Oktober 1954 vorschlug."
    unsupported:
    - "DuMont war ein Fernsehnetzwerk, das in finanziellen Schwierigkeiten steckte ⟦und wenig später den Betrieb einstellte⟧."
    - "⟦Es gilt als Pionier des kommerziellen Fernsehens und brachte einige der ersten Sitcoms heraus.⟧"
- language: de
  chunks: [{"file": "xquad_de/corpus/Apollo_program.md", "lines": [1, 1]}]
  questions:
  - question: Wer setzte sich bei der NASA für LOR ein?
    supported:
    - "Für LOR setzten sich bei der NASA Hubolt, Joseph Shea und Mitglieder des Manned Spacecraft Center ein."
    - "Ein Verfechter von LOR war Joseph Shea, der neu eingestellte stellvertretende Direktor des Office of Manned Space Flight."
    - "Hubolt trug mit seiner unermüdlichen Arbeit wesentlich dazu bei, die Praktikabilität dieses Modus bekannt zu machen."
    unsupported:
    - "Hubolt setzte sich unablässig für LOR ein ⟦und wandte sich dazu in Briefen direkt an die Behördenleitung⟧."
  - question: Wer war Nicholas E. Golovin?
    supported:
    - "Nicholas E. Golovin war der technische Sonderassistent von Seaman und leitete eine im Juli 1961 eingerichtete Ad-hoc-Kommission."
    - "Er war der Leiter der Kommission zur Empfehlung einer im Apollo-Programm zu verwendenden Trägerrakete."
    unsupported:
    - "Golovin war ⟦ein in Russland geborener Physiker und⟧ der technische Sonderassistent von Seaman."
  - question: Wie setzte sich der LOR-Modus durch?
    supported:
    - "Der LOR-Modus setzte sich schrittweise durch: Zuerst lenkten Mitglieder des Manned Spacecraft Center ein, später die Ingenieure am MSFC."
    - "Ein Wendepunkt war die Einrichtung der Golovin-Kommission, die sich für einen hybriden EOR-LOR-Modus aussprach."
    - "Elf Monate nach Einrichtung der Kommission verkündete Wernher von Braun das Nachgeben der Ingenieure am MSFC."
    unsupported:
    - "⟦Ausschlaggebend war, dass nur eine leichte Landefähre aufsetzen musste, was viel Treibstoff sparte.⟧"
    - "Wernher von Braun verkündete im Juni 1962 das Nachgeben der Ingenieure, ⟦womit der Bau der Mondfähre beginnen konnte⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/Black_Death.md", "lines": [1, 1]}]
  questions:
  - question: Was ist die Miasma-Theorie?
    supported:
    - "Die Miasma-Theorie ist die Vorstellung, dass die Pest durch schlechte Luft verursacht wurde."
    - "Sie war im Mittelalter die am weitesten verbreitete Theorie zur Ursache der Pest."
    - "Miasma-Theorie ist der heutige Name für die mittelalterliche Annahme, schlechte Luft löse die Seuche aus."
    unsupported:
    - "Die Miasma-Theorie besagt, dass die Pest durch schlechte Luft ⟦aus Sümpfen und verwesenden Abfällen⟧ verursacht wurde."
    - "⟦Diese Vorstellung wurde erst im 19. Jahrhundert durch die Entdeckung von Bakterien widerlegt.⟧"
  - question: Was stand im Pestbericht der Pariser Fakultät?
    supported:
    - "Im Pestbericht der Pariser Fakultät stand, dass eine Konstellation von drei Planeten im Jahr 1345 eine „große Pest in der Luft“ ausgelöst habe."
    - "Die Pariser Mediziner gaben in ihrem Bericht an den französischen König dem Himmel die Schuld."
    unsupported:
    - "Der Bericht machte eine Konstellation von drei Planeten, ⟦nämlich Saturn, Jupiter und Mars⟧, für die Pest verantwortlich."
  - question: Was waren Pesttraktate?
    supported:
    - "Pesttraktate waren Schriften aus dem Mittelalter, die den Betroffenen Ratschläge erteilen sollten."
    - "Das erste und am weitesten verbreitete Pesttraktat war ein Bericht der medizinischen Fakultät in Paris."
    - "Es handelte sich um Ratgeber für Pestkranke, deren erster an den König von Frankreich gerichtet war."
    unsupported:
    - "Pesttraktate waren Schriften, die den Betroffenen Ratschläge erteilen sollten, ⟦etwa zu Aderlass, Ernährung und Räucherwerk⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/Chloroplast.md", "lines": [1, 1]}]
  questions:
  - question: Was geschah mit dem Cyanobakterium in der Wirtszelle?
    supported:
    - "Das Cyanobakterium entkam in der Wirtszelle aus der phagozytischen Vakuole, wurde mit der Zeit assimiliert und zum Chloroplasten."
    - "Viele seiner Gene gingen verloren oder wurden in den Zellkern des Wirts übertragen."
    - "Einige seiner Proteine wurden fortan im Zytoplasma der Wirtszelle hergestellt und zurück in den Chloroplasten importiert."
    unsupported:
    - "Das Cyanobakterium wurde mit der Zeit assimiliert, ⟦behielt aber seine ringförmige DNA und eigene Ribosomen⟧."
  - question: Welchen Nutzen hatte der Wirt vom Cyanobakterium?
    supported:
    - "Der Nutzen für den Wirt bestand darin, dass ihm das Cyanobakterium Nahrung zur Verfügung stellte."
    - "Beide Seiten profitierten: Der Wirt erhielt Nahrung, und das Cyanobakterium durfte in ihm leben."
    unsupported:
    - "Das Cyanobakterium stellte dem Wirt Nahrung zur Verfügung, ⟦indem es mithilfe von Sonnenlicht Zucker bildete⟧."
    - "⟦Aus dieser Partnerschaft gingen später die Grünalgen, die Rotalgen und alle Landpflanzen hervor.⟧"
  - question: Von welchen Lebewesen stammen Chloroplasten ab?
    supported:
    - "Chloroplasten stammen von einem freilebenden Cyanobakterium ab, das vor etwa einer Milliarde Jahren in eine frühe eukaryotische Zelle eindrang."
    - "Ihr Vorfahr war ein gramnegatives Cyanobakterium, das als Nahrung oder als interner Parasit in die Zelle gelangte."
    - "Chloroplasten gehen auf Cyanobakterien zurück, deren äußerer und innerer Membran ihre innersten Membranen entsprechen."
    unsupported:
    - "Chloroplasten stammen von einem Cyanobakterium ab, ⟦ähnlich wie Mitochondrien auf Proteobakterien zurückgehen⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/Civil_disobedience.md", "lines": [5, 5]}]
  questions:
  - question: Welche Beispiele für zivilen Ungehorsam gibt es?
    supported:
    - "Beispiele für zivilen Ungehorsam sind der illegale Boykott, die Weigerung, Steuern zu zahlen, Wehrdienstverweigerung und Sitzstreiks."
    - "Zu den Beispielen zählen Steuerverweigerung, Sitzstreiks, Denial-of-Service-Angriffe und das Verriegeln der Tore von GCSB Waihopai."
    - "Ziviler Ungehorsam kann auch digital stattfinden, etwa durch dezentralisierte Denial-of-Service-Angriffe von Hackern."
    unsupported:
    - "Beispiele für zivilen Ungehorsam sind illegale Boykotte, Wehrdienstverweigerung, ⟦Hungerstreiks, Hausbesetzungen⟧ und Sitzstreiks."
    - "⟦Wer an solchen Aktionen teilnimmt, sollte sich vorher über mögliche rechtliche Folgen informieren.⟧"
  - question: Was geschah in Waihopai?
    supported:
    - "In Waihopai verriegelte die Ploughshares-Organisation die Tore und blockierte mit Hilfe von Sicheln eine der großen Kuppeln."
    - "Mitglieder von Ploughshares legten die Anlage GCSB Waihopai mit ihrer Aktion zeitweise lahm."
    unsupported:
    - "Die Ploughshares-Organisation schloss GCSB Waihopai, ⟦eine Abhörstation in Neuseeland⟧, vorübergehend, indem sie die Tore verriegelte."
  - question: Welche Ziele verfolgt ziviler Ungehorsam?
    supported:
    - "Ziviler Ungehorsam verfolgt laut Brownlee das Ziel, sich auf einen moralischen Dialog einzulassen."
    - "Die Beteiligten wollen ihr Problem auf den Tisch bringen und halten dafür mitunter begrenzte Zwangsmittel für notwendig."
    - "Laut Brownlee geht es den Menschen darum, einen moralischen Dialog zu führen und ihrem Anliegen Gehör zu verschaffen."
    unsupported:
    - "Ziel ist ein moralischer Dialog, ⟦wobei die Beteiligten ihre Bestrafung bewusst in Kauf nehmen⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/Construction.md", "lines": [7, 7]}]
  questions:
  - question: Welche Berufsgruppen sind an Bauprojekten beteiligt?
    supported:
    - "An Bauprojekten sind Architekten, Innenarchitekten, Ingenieure, Entwickler, Bauleiter und Generalauftragnehmer beteiligt."
    - "Beteiligt sind etwa Architekten, Ingenieure und Bauleiter, die früher eher in getrennten Unternehmen arbeiteten."
    - "Heute können Fachleute aus allen verwandten Bereichen bei einem einzigen Architekturbüro angestellt sein."
    unsupported:
    - "An Bauprojekten sind Architekten, Ingenieure, ⟦Vermesser, Elektriker⟧, Bauleiter und Generalauftragnehmer beteiligt."
  - question: Welche Vorteile bietet Design-Build?
    supported:
    - "Der Vorteil von Design-Build ist, dass eine Firma von Anfang bis Ende alles für ein Bauprojekt aus einer Hand anbietet."
    - "Der Kunde erhält Planung und Bau vom selben Auftragnehmer, der die Leistungsspezifikationen einhalten muss."
    unsupported:
    - "Bei Design-Build kommt alles aus einer Hand, ⟦was die Kosten senkt und die Bauzeit verkürzt⟧."
  - question: Welche Pflichten hat der Auftragnehmer bei Design-Build?
    supported:
    - "Der Auftragnehmer hat bei Design-Build die Pflicht, das Projekt von der Planung bis zum Bau auszuführen."
    - "Zu seinen Pflichten gehören die Planung, der Bau und die Einhaltung der Leistungsspezifikationen."
    - "Er ist für das gesamte Projekt zuständig und muss sich an die vorgegebene Leistungsbeschreibung halten."
    unsupported:
    - "Der Auftragnehmer muss das Projekt planen, ⟦die behördlichen Genehmigungen einholen⟧ und den Bau ausführen."
    - "⟦Es empfiehlt sich, Haftungsfragen und Fristen vor der Unterzeichnung anwaltlich prüfen zu lassen.⟧"
- language: de
  chunks: [{"file": "xquad_de/corpus/Ctenophora.md", "lines": [1, 1]}]
  questions:
  - question: Wie fangen Rippenquallen ihre Beute?
    supported:
    - "Rippenquallen fangen ihre Beute mit einer breiten Palette an Jagdmethoden, etwa mit klebrigen Tentakeln oder riesigen Mündern."
    - "Die Cydippida fangen ihre Beute mit Colloblasten, klebrigen Zellen auf ihren einziehbaren Tentakeln."
    - "Küstenberoiden jagen andere Rippenquallen mit ihren riesigen Mündern, in denen steife Zilien als Zähne dienen."
    unsupported:
    - "Die Cydippida fangen ihre Beute mit klebrigen Zellen, ⟦denn anders als echte Quallen besitzen sie kein Nesselgift⟧."
  - question: Welche Gruppen von Rippenquallen gibt es?
    supported:
    - "Zu den Gruppen von Rippenquallen gehören die Cydippida, die Platyctenida und die Küstenberoiden."
    - "Es gibt unter anderem die eiförmigen Cydippida, die abgeflachten Platyctenida und die tentakellosen Küstenberoiden."
    unsupported:
    - "Zu den Gruppen gehören die Cydippida, die Platyctenida, ⟦die gelappten Lobata⟧ und die Küstenberoiden."
  - question: Wie sehen Rippenquallen aus?
    supported:
    - "Rippenquallen sehen sehr unterschiedlich aus, denn der Stamm verfügt über eine Vielzahl von Körperformen."
    - "Typische Vertreter wie die Cydippida haben einen eiförmigen Körper und zwei einziehbare Tentakel."
    - "Die Platyctenida sind flach, und den Erwachsenen der meisten Arten fehlen die Kämme."
    unsupported:
    - "Die Cydippida haben eiförmige, ⟦durchsichtige und gallertartige⟧ Körper und ein Paar einziehbarer Tentakel."
    - "⟦Viele Arten schillern in Regenbogenfarben und können im Dunkeln selbst Licht erzeugen.⟧"
- language: de
  chunks: [{"file": "xquad_de/corpus/Doctor_Who.md", "lines": [3, 3]}]
  questions:
  - question: Wer ist Susan Foreman?
    supported:
    - "Susan Foreman ist die Enkeltochter des Doktors, wie die erste Serie, Das Kind von den Sternen, zeigt."
    - "Sie ist die Enkelin des Doktors und kommt bereits in der ersten Geschichte vor."
    unsupported:
    - "Susan Foreman ist die Enkeltochter des Doktors ⟦und besucht zu Beginn eine Londoner Schule⟧."
  - question: In welchen Folgen spricht der Doktor über seine Familie?
    supported:
    - "Über seine Familie spricht der Doktor in Tomb of the Cybermen, „Smith and Jones“, „Fürchtet sie!“ und „Der Doktorvater“."
    - "In den Folgen „Fürchtet sie!“ und „Der Doktorvater“ erwähnt er, dass er früher Vater war."
    - "In „Smith and Jones“ von 2007 sagt er, dass er keinen Bruder mehr hat."
    unsupported:
    - "Über seine Familie spricht der Doktor in „Smith and Jones“, ⟦„Die Hochzeit von River Song“⟧ und „Fürchtet sie!“."
  - question: Welchem Volk gehört der Doktor an?
    supported:
    - "Der Doktor gehört dem Volk der Herren der Zeit an, für deren letzten Überlebenden er sich hielt."
    - "Er ist ein Herr der Zeit, wobei der Neunte Doktor glaubte, sein Heimatplanet sei zerstört worden."
    - "Der Doktor ist ein Herr der Zeit und dachte in der Serie von 2005, er sei der letzte seiner Art."
    unsupported:
    - "Der Doktor gehört zu den Herren der Zeit, ⟦die zwei Herzen besitzen und sich regenerieren können⟧."
    - "⟦Sein Volk ist dafür bekannt, sich nicht in die Angelegenheiten anderer Welten einzumischen.⟧"
- language: de
  chunks: [{"file": "xquad_de/corpus/Economic_inequality.md", "lines": [1, 1]}]
  questions:
  - question: Welche Ökonomen befassten sich mit Ungleichheit und Wachstum?
    supported:
    - "Mit Ungleichheit und Wachstum befassten sich die Ökonomen Joseph Stiglitz und Branko Milanovic."
    - "Milanovic schrieb 2001 darüber, und acht Jahre später präsentierte Stiglitz Beweise, dass Ungleichheit Wachstum verhindert."
    unsupported:
    - "Mit Ungleichheit und Wachstum befassten sich Joseph Stiglitz, Branko Milanovic ⟦und Thomas Piketty⟧."
  - question: Warum ist Humankapital wichtig für die Wirtschaft?
    supported:
    - "Humankapital ist laut Milanovic wichtig für die Wirtschaft, weil es jetzt knapper als Maschinen ist."
    - "Seine Bedeutung für die Entwicklung steigt, weshalb weitverbreitete Bildung zum Schlüssel für Wachstum geworden ist."
    - "Früher zählte vor allem physisches Kapital, heute ist dagegen Humankapital der knappere Faktor."
    unsupported:
    - "Humankapital ist knapper als Maschinen, ⟦und qualifizierte Arbeitskräfte treiben Innovation und Produktivität voran⟧."
    - "⟦Regierungen sollten daher Stipendien ausbauen und Kinder schon im Vorschulalter gezielt fördern.⟧"
  - question: Warum galten Reiche früher als wichtig für das Wachstum?
    supported:
    - "Reiche galten früher als wichtig für das Wachstum, weil sie einen größeren Anteil ihres Einkommens als die Armen sparen konnten."
    - "Sie konnten ihre Ersparnisse in physisches Kapital investieren, das damals am meisten zählte."
    - "Für das Wachstum waren damals Ersparnisse, Investitionen und eine große Anzahl reicher Personen wichtig."
    unsupported:
    - "Reiche konnten mehr sparen und in physisches Kapital investieren, ⟦wodurch neue Arbeitsplätze für die Ärmeren entstanden⟧."
- language: de
  chunks: [{"file": "xquad_de/corpus/European_Union_law.md", "lines": [9, 9]}]
  questions:
  - question: In welchen Bereichen betreibt die EU Sozialpolitik?
    supported:
    - "Die EU betreibt Sozialpolitik in Bereichen wie den Arbeits- und Industriebeziehungen, der Chancengleichheit und der öffentlichen Gesundheit."
    - "Zu den Bereichen gehören auch Elternurlaub, Bildung, Ausbildung, Jugend und der Schutz von Kindern."
    - "Zwischen 1997 und 2007 ergriff die EU Initiativen zum Schutz von Behinderten, älteren Menschen, Armen und Wanderarbeitern."
    unsupported:
    - "Die EU betreibt Sozialpolitik in den Bereichen Chancengleichheit, Bildung, ⟦Wohnungsbau⟧ und öffentliche Gesundheit."
    - "⟦Finanziert werden viele dieser Maßnahmen über den Sozialfonds, dessen Gelder die Mitgliedstaaten verteilen.⟧"
  - question: Was ist die Europäische Betriebsratsrichtlinie?
    supported:
    - "Die Europäische Betriebsratsrichtlinie ist eine 1994 verabschiedete Rechtsvorschrift, die eine Konsultation mit den Arbeitnehmern in Unternehmen vorsah."
    - "Sie wurde im Rahmen des Abkommens über die Sozialpolitik vereinbart und später von Großbritannien übernommen."
    unsupported:
    - "Die Richtlinie sah eine Konsultation mit den Arbeitnehmern vor ⟦und gilt für grenzüberschreitend tätige Konzerne⟧."
  - question: Was änderte der britische Regierungswechsel 1997 in der Sozialpolitik?
    supported:
    - "Nach dem Regierungswechsel 1997 schloss sich Großbritannien offiziell dem Abkommen über die Sozialpolitik an."
    - "Unter der Labour-Regierung übernahm das Land die Europäische Betriebsratsrichtlinie und die Richtlinie über Elternurlaub."
    - "Nach dem Wahlsieg von Labour übernahm Großbritannien die wichtigsten zuvor im Rahmen des Abkommens vereinbarten Rechtsvorschriften."
    unsupported:
    - "Großbritannien schloss sich dem Abkommen über die Sozialpolitik an, ⟦das die Konservativen jahrelang abgelehnt hatten⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/French_and_Indian_War.md
    lines:
    - 1
    - 3
  questions:
  - question: "Wo lebten die britischen Siedler in Nordamerika?"
    supported:
    - "Die britischen Siedler lebten an der Ostküste des Kontinents, von Neuschottland und Neufundland im Norden bis hin zu Georgien im Süden."
    - "Ihre Bevölkerungszentren befanden sich entlang der Küste, doch die Siedlungen wuchsen auch ins Landesinnere hinein."
    - "Zu den britischen Siedlungsgebieten gehörte Neuschottland, das noch eine bedeutende französischsprachige Bevölkerung hatte."
    unsupported:
    - "Die britischen Siedler lebten an der Ostküste des Kontinents⟦, wo sie vor allem Landwirtschaft und Fischfang betrieben⟧."
  - question: "Wie lange dauerte der Siebenjährige Krieg in Europa und in Nordamerika?"
    supported:
    - "In Europa dauerte der Siebenjährige Krieg von der offiziellen Kriegserklärung im Jahr 1756 bis zur Unterzeichnung des Friedensvertrags im Jahr 1763."
    - "Auf dem nordamerikanischen Festland dauerten die Kämpfe sechs Jahre, vom Gefecht von Jumonville Glen 1754 bis zur Eroberung von Montreal 1760."
    - "Die Kämpfe in Nordamerika begannen somit zwei Jahre vor der offiziellen Kriegserklärung in Europa."
    unsupported:
    - "Der Krieg endete 1763 mit der Unterzeichnung des Friedensvertrags⟦, durch den Frankreich Kanada abtreten musste⟧."
  - question: "Welche Gebiete beanspruchten Großbritannien und seine Kolonien?"
    supported:
    - "Großbritannien beanspruchte unter anderem das Ruperts Land, wo die Hudson's Bay Company mit einheimischen Stämmen Pelzhandel betrieb."
    - "Viele der älteren Kolonien beanspruchten Gebiete, die sich willkürlich weit nach Westen erstreckten."
    unsupported:
    - "Zu den beanspruchten Gebieten gehörten Neuschottland, das Ruperts Land ⟦sowie das fruchtbare Ohiotal⟧."
    - "⟦Diese Forderungen führten immer wieder zu blutigen Grenzkonflikten mit der indigenen Bevölkerung.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Fresno_California.md
    lines:
    - 3
    - 3
  questions:
  - question: "Wo verläuft der Kearney Boulevard?"
    supported:
    - "Der Kearney Boulevard verläuft von der Fresno Street im Südwesten von Fresno etwa 32 km westlich nach Kerman, Kalifornien."
    - "Er verbindet Fresno mit Kerman und ist eine kleine, zweispurige Landstraße, die von hohen Palmen gesäumt ist."
    - "Der Abschnitt zwischen Fresno Street und Thorne Ave ist ungefähr eine halbe Meile lang."
    unsupported:
    - "Der Kearney Boulevard verläuft von Fresno etwa 32 km westlich nach Kerman ⟦und führt dabei an Weinbergen und Obstplantagen vorbei⟧."
  - question: "Was ist über den Stadtteil Brookhaven bekannt?"
    supported:
    - "Brookhaven ist ein Stadtteil am südlichen Rand der Westseite, der südlich von Jensen und westlich von Elm liegt."
    - "Der Stadtteil wurde jahrelang nach einer lokalen Bande „Dogg Pound“ genannt und war für eine hohe Rate an Gewaltverbrechen bekannt."
    - "Der Stadtrat von Fresno gab dem Viertel den Namen Brookhaven, um dessen Image zu verbessern."
    unsupported:
    - "Brookhaven war bis Ende 2008 für eine hohe Rate an Gewaltverbrechen⟦, Drogenhandel und Arbeitslosigkeit⟧ bekannt."
    - "⟦Besucher sollten die Gegend nach Einbruch der Dunkelheit meiden und keine Wertsachen im Auto lassen.⟧"
  - question: "Wer war M. Theo Kearney?"
    supported:
    - "M. Theo Kearney war ein Unternehmer und Millionär des frühen 20. Jahrhunderts, nach dem der Kearney Boulevard benannt ist."
    - "Kearney war ein vermögender Geschäftsmann und ist der Namensgeber eines Boulevards in Fresno."
    unsupported:
    - "M. Theo Kearney war ein Unternehmer und Millionär des frühen 20. Jahrhunderts⟦, dessen Villa heute als Museum dient⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/Genghis_Khan.md
    lines:
    - 5
    - 5
  questions:
  - question: "Welche Stationen durchlief das Mausoleum von Dschingis Khan ab 1939?"
    supported:
    - "Die Stationen des Mausoleums waren das buddhistische Kloster Dongshan Dafo Dian, das tibetische Kloster Kumbum und schließlich wieder der Schrein des Herrn."
    - "Zunächst wurde es etwa 900 km auf Karren in ein buddhistisches Kloster transportiert, wo es zehn Jahre blieb."
    - "1949 wurde das Mausoleum weitere 200 km nach Westen in ein Kloster in der Nähe von Xining verlegt."
    unsupported:
    - "Das Mausoleum wurde auf Karren in ein buddhistisches Kloster gebracht⟦, wobei Tausende Schaulustige den Weg säumten⟧."
  - question: "Wann kehrten die Reliquien Dschingis Khans zurück?"
    supported:
    - "Die Reliquien Dschingis Khans kehrten Anfang 1954 zusammen mit seiner Totenbahre zum Schrein des Herrn in der Mongolei zurück."
    - "Die Rückkehr erfolgte 1954, also rund 15 Jahre nach der Bergung des Mausoleums."
    unsupported:
    - "Die Reliquien wurden Anfang 1954 zurückgebracht⟦, weil die Regierung in Peking die Gunst der Bevölkerung gewinnen wollte⟧."
  - question: "Was geschah nach 1954 am Schrein des Herrn?"
    supported:
    - "Zu den wichtigsten Ereignissen zählen der Bau eines neuen Tempels, die Zerstörungen durch die Roten Garden und die Wiederherstellung der Reliquien."
    - "Während der Kulturrevolution zerstörten die Roten Garden 1968 am Schrein fast alles, was von Wert war."
    - "In den 1970er Jahren wurden die Reliquien wiederhergestellt, und 1989 wurde eine große Marmorstatue von Dschingis Khan fertiggestellt."
    unsupported:
    - "Um 1956 wurde dort ein neuer Tempel ⟦mit drei jurtenförmigen Kuppelhallen⟧ für die Reliquien errichtet."
    - "⟦Heute ist die Anlage ein beliebtes Ziel für Pilger und Touristen aus aller Welt.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Geology.md
    lines:
    - 1
    - 1
  questions:
  - question: "Was zeigen die einzelnen Zeitachsen der geologischen Zeitskala?"
    supported:
    - "Die erste Zeitachse der geologischen Zeitskala zeigt den gesamten Zeitraum von der Entstehung der Erde bis zur Gegenwart."
    - "Die vier Zeitachsen zeigen die gesamte Erdgeschichte, das jüngste Weltalter, die jüngste Ära und das Quartär."
    - "Die zweite, dritte und vierte Zeitachse sind jeweils Ausschnitte der vorhergehenden Zeitleiste, die durch Sternchen gekennzeichnet sind."
    unsupported:
    - "Die dritte Skala zeigt die jüngste Ära⟦, in der sich die Säugetiere weltweit ausbreiteten⟧."
  - question: "Was ist das Quartär?"
    supported:
    - "Das Quartär ist eine sehr kurze Periode mit kurzen Epochen, die in der vierten Skala detaillierter dargestellt wird."
    - "Das Quartär ist ein Abschnitt der geologischen Zeitskala und wird mit dem Buchstaben Q abgekürzt."
    unsupported:
    - "Das Quartär ist eine sehr kurze Periode⟦, die vom Wechsel zwischen Kalt- und Warmzeiten geprägt ist⟧."
    - "⟦Seine Grenzen werden mithilfe von Fossilien und radiometrischen Messungen an Gesteinen bestimmt.⟧"
  - question: "Wie heißt die jüngste Epoche der Erdgeschichte?"
    supported:
    - "Die jüngste Epoche der Erdgeschichte heißt Holozän und ist zu klein, um auf der dritten Zeitachse deutlich dargestellt zu werden."
    - "Bei der jüngsten Epoche der geologischen Zeitskala handelt es sich um das Holozän."
    - "Die jüngste Epoche ist das Holozän, dessen kurze Dauer ein weiterer Grund für die Erweiterung der vierten Skala ist."
    unsupported:
    - "Die jüngste Epoche heißt Holozän⟦, was aus dem Griechischen stammt und „völlig neu“ bedeutet⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/Harvard_University.md
    lines:
    - 1
    - 3
  questions:
  - question: "Wie ist die Harvard University gegliedert?"
    supported:
    - "Die Harvard University ist in elf separate akademische Einheiten gegliedert, nämlich zehn Fakultäten und das Radcliffe Institute for Advanced Study."
    - "Zu Harvard gehören unter anderem die Business School, die Medical School, die School of Dental Medicine und die School of Public Health."
    - "Die akademischen Einheiten verteilen sich auf Standorte im Großraum Boston, darunter Cambridge, Allston und die Longwood Medical Area."
    unsupported:
    - "Zu den zehn Fakultäten gehören die Business School, die Medical School ⟦sowie die juristische und die theologische Fakultät⟧."
  - question: "Was befindet sich auf dem Campus in Allston?"
    supported:
    - "Auf dem Campus in Allston befinden sich die Harvard Business School und viele Sportanlagen der Universität, einschließlich des Harvard Stadium."
    - "Der 145 Hektar große Campus ist über die John W. Weeks Bridge, eine Fußgängerbrücke über den Charles River, mit dem Cambridge-Campus verbunden."
    - "Mit 145 Hektar ist der Campus in Allston 60 Hektar größer als der Hauptcampus in Cambridge."
    unsupported:
    - "In Allston befinden sich die Harvard Business School, das Harvard Stadium ⟦sowie mehrere Wohnheime und ein Gründerzentrum⟧."
  - question: "Wie steht Harvard finanziell da?"
    supported:
    - "Harvard steht finanziell sehr gut da, denn die Universität verfügt über die größte finanzielle Ausstattung aller akademischen Einrichtungen."
    - "Keine andere akademische Einrichtung hat eine so große finanzielle Ausstattung wie die Harvard University."
    unsupported:
    - "Harvards finanzielle Ausstattung ist die größte aller akademischen Einrichtungen ⟦und stammt überwiegend aus Spenden ehemaliger Studierender⟧."
    - "⟦Mit den Erträgen werden Stipendien, Professuren und zahlreiche Forschungsprojekte bezahlt.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Huguenot.md
    lines:
    - 7
    - 7
  questions:
  - question: "Was wurde aus den hugenottischen Gemeinden in Nordamerika?"
    supported:
    - "Die meisten hugenottischen Gemeinden in Nordamerika schlossen sich letztendlich anderen protestantischen Konfessionen mit höheren Mitgliederzahlen an."
    - "Die Hugenotten assimilierten sich, indem sie sich schnell anpassten, oft außerhalb ihrer Gemeinden heirateten und größeren protestantischen Konfessionen beitraten."
    - "Ihre Mitglieder passten sich rasch an und heirateten häufig außerhalb ihrer unmittelbaren französischen Gemeinden."
    unsupported:
    - "Die meisten Gemeinden schlossen sich anderen protestantischen Konfessionen an⟦, insbesondere den Anglikanern und den Presbyterianern⟧."
  - question: "Wie bewahrten die Nachkommen der Hugenotten ihr französisches Erbe?"
    supported:
    - "Die Nachkommen der Hugenotten bewahrten ihr Erbe, indem sie in vielen Familien weiterhin französische Vor- und Nachnamen für ihre Kinder nutzten."
    - "Trotz der Assimilation blieben französische Namen in vielen Familien bis weit ins 19. Jahrhundert hinein gebräuchlich."
    unsupported:
    - "Viele Familien nutzten weiterhin französische Vor- und Nachnamen ⟦und gaben traditionelle Rezepte und Lieder weiter⟧."
    - "⟦Außerdem gründeten sie historische Vereine, die bis heute an die Flucht ihrer Vorfahren erinnern.⟧"
  - question: "Wer war E. I. du Pont?"
    supported:
    - "E. I. du Pont war ein ehemaliger Student bei Lavoisier und der Gründer der Eleutherian-Pulvermühlen."
    - "Du Pont ist ein Beispiel für die Franzosen, die zum Wirtschaftsleben der USA beitrugen."
    - "Er studierte bei Lavoisier und leistete mit der Gründung der Eleutherian-Pulvermühlen einen Beitrag zur amerikanischen Wirtschaft."
    unsupported:
    - "E. I. du Pont gründete die Eleutherian-Pulvermühlen⟦, aus denen später ein weltweit tätiger Chemiekonzern hervorging⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/Immune_system.md
    lines:
    - 3
    - 3
  questions:
  - question: "Welches sind die stärksten entzündungshemmenden Medikamente?"
    supported:
    - "Die stärksten entzündungshemmenden Medikamente sind Glukokortikoide, deren Anwendung jedoch streng kontrolliert werden muss."
    - "Am stärksten wirken Glukokortikoide, die allerdings unerwünschte Nebenwirkungen wie zentrales Übergewicht, erhöhten Blutzucker und Osteoporose haben können."
    unsupported:
    - "Glukokortikoide sind die stärksten dieser Medikamente, können aber Hyperglykämie, Osteoporose⟦, Schlafstörungen und dünne Haut⟧ verursachen."
    - "⟦Setzen Sie solche Präparate niemals abrupt ab, sondern sprechen Sie vorher mit Ihrem Arzt.⟧"
  - question: "Welche Medikamente unterdrücken die Immunreaktion?"
    supported:
    - "Zu den Medikamenten, die die Immunreaktion unterdrücken, gehören Methotrexat, Azathioprin und Ciclosporin."
    - "Immunsuppressiva wie Ciclosporin hemmen Signalübertragungswege und verhindern so, dass T-Zellen richtig auf Signale reagieren."
    - "Arzneimittel wie Methotrexat oder Azathioprin werden häufig mit niedrigeren Dosen von Entzündungshemmern kombiniert."
    unsupported:
    - "Immunsuppressiva wie Ciclosporin hemmen Signalübertragungswege ⟦und schützen so nach einer Transplantation vor der Abstoßung⟧."
  - question: "Warum haben Zytostatika toxische Nebenwirkungen?"
    supported:
    - "Zytostatika haben toxische Nebenwirkungen, weil das Abtöten wahllos erfolgt und auch andere sich ständig teilende Zellen und deren Organe betroffen sind."
    - "Sie töten nicht nur aktivierte T-Zellen ab, sondern auch andere Zellen, die sich ständig teilen."
    - "Die Nebenwirkungen entstehen, weil Zytostatika nicht gezielt wirken und deshalb auch Organe mit sich ständig teilenden Zellen schädigen."
    unsupported:
    - "Das Abtöten erfolgt wahllos und betrifft auch andere sich ständig teilende Zellen⟦, etwa im Knochenmark und in den Haarwurzeln⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/Imperialism.md
    lines:
    - 7
    - 7
  questions:
  - question: "Welche Theoretiker prägten die Debatte über Kapitalismus und Imperialismus?"
    supported:
    - "Die Debatte über Kapitalismus und Imperialismus wurde von Theoretikern wie J. A. Hobson, Joseph Schumpeter, Thorstein Veblen und Norman Angell geprägt."
    - "Diese nicht-marxistischen Autoren waren vor dem Ersten Weltkrieg am produktivsten, blieben aber auch in der Zwischenkriegszeit aktiv."
    - "Einer von ihnen war Joseph Schumpeter, der von 1883 bis 1950 lebte und etwa 67 Jahre alt wurde."
    unsupported:
    - "Ein Großteil der Debatte wurde von Hobson, Schumpeter, Veblen und ⟦dem späteren Friedensnobelpreisträger⟧ Norman Angell geführt."
  - question: "Welche Rolle spielte die Besteuerung in Hobsons Theorie?"
    supported:
    - "In Hobsons Theorie könnte staatliche Intervention durch Besteuerung den Konsum breiter machen, Reichtum schaffen und eine friedliche Weltordnung fördern."
    - "Hobson sah in Steuern ein Mittel des Staates, um Wohlstand zu schaffen und eine tolerante, multipolare Weltordnung zu fördern."
    unsupported:
    - "Laut Hobson könnte Besteuerung den Konsum breiter machen⟦, sodass überschüssiges Kapital nicht mehr in Kolonien abfließen müsste⟧."
  - question: "Welchen Einfluss hatte die Arbeit dieser Theoretiker?"
    supported:
    - "Die Arbeit dieser Theoretiker trug zu Überlegungen über den Aufstieg des militärisch-politischen Komplexes in den USA in den 1950er Jahren bei."
    - "Ihre Werke dienten der Untersuchung des Imperialismus und seiner Auswirkungen auf Europa."
    - "Ihr Einfluss reichte von der Untersuchung des Imperialismus bis zu Überlegungen über den militärisch-politischen Komplex in den Vereinigten Staaten."
    unsupported:
    - "Ihre Arbeit diente der Untersuchung des Imperialismus ⟦und lieferte Lenin wichtige Anregungen für seine eigene Schrift⟧."
    - "⟦Ihre Bücher gehören bis heute zur Pflichtlektüre an vielen wirtschaftswissenschaftlichen Fakultäten.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Intergovernmental_Panel_on_Climate_Change.md
    lines:
    - 3
    - 3
  questions:
  - question: "Was verursacht die zusätzliche Erwärmung der Erdoberfläche?"
    supported:
    - "Die zusätzliche Erwärmung der Erdoberfläche wird durch Emissionen aus menschlichen Aktivitäten verursacht, die die Konzentration der Treibhausgase in der Atmosphäre substanziell erhöhen."
    - "Laut der Arbeitsgruppe 1 ist Kohlendioxid für mehr als die Hälfte des verstärkten Treibhauseffekts verantwortlich."
    - "Menschliche Emissionen erhöhen die Konzentration der Treibhausgase deutlich, was zu einer zusätzlichen Erwärmung führt."
    unsupported:
    - "Ursache sind Emissionen aus menschlichen Aktivitäten ⟦wie der Verbrennung von Kohle und der Abholzung von Wäldern⟧."
  - question: "Wie stark ist die globale Mitteltemperatur bisher gestiegen?"
    supported:
    - "Die globale Mitteltemperatur der bodennahen Luft ist im Laufe der letzten 100 Jahre um 0,3 bis 0,6 °C gestiegen."
    - "Dieser Anstieg stimmt mit den Vorhersagen von Klimamodellen überein, hat aber auch dasselbe Ausmaß wie die natürliche Klimavariabilität."
    unsupported:
    - "Die globale Mitteltemperatur ist um 0,3 bis 0,6 °C angestiegen⟦, wobei sich die Arktis besonders schnell erwärmte⟧."
  - question: "Was sind die Kernaussagen der Arbeitsgruppe 1?"
    supported:
    - "Zu den Kernaussagen gehören die steigende Konzentration der Treibhausgase, der hohe Anteil von CO2 am verstärkten Treibhauseffekt und ein weiterer Temperaturanstieg."
    - "Bei einem „Business as usual“-Szenario wird die globale Mitteltemperatur laut der Arbeitsgruppe im 21. Jahrhundert um 0,3 °C pro Jahrzehnt ansteigen."
    - "Eine eindeutige Erfassung des verstärkten Treibhauseffekts hält die Arbeitsgruppe für mindestens zehn Jahre für unwahrscheinlich."
    unsupported:
    - "Die Arbeitsgruppe sagt einen Anstieg der globalen Mitteltemperatur ⟦sowie häufigere Dürren und Überschwemmungen⟧ voraus."
    - "⟦Um die Folgen zu begrenzen, sollten Regierungen erneuerbare Energien ausbauen und den Verbrauch senken.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Jacksonville_Florida.md
    lines:
    - 3
    - 3
  questions:
  - question: "Wo liegt Jacksonville?"
    supported:
    - "Jacksonville liegt in der First Coast-Region Floridas am St. Johns River, ungefähr 40 km südlich der Grenze zum Bundesstaat Georgia."
    - "Die Stadt befindet sich rund 550 Kilometer nördlich von Miami an den Ufern des St. Johns River."
    - "An der angrenzenden Atlantikküste liegen die Gemeinden, die als „Jacksonville Beaches“ bezeichnet werden."
    unsupported:
    - "Jacksonville liegt am St. Johns River ⟦und besitzt einen bedeutenden Tiefwasserhafen sowie mehrere Marinestützpunkte⟧."
    - "⟦Wegen des feuchten subtropischen Klimas empfiehlt sich ein Besuch im Frühjahr oder Herbst.⟧"
  - question: "Wann wurde Jacksonville gegründet?"
    supported:
    - "Jacksonville wurde 1822 gegründet, ein Jahr nachdem die Vereinigten Staaten Florida von Spanien erhalten hatten."
    - "Die Stadt wurde 1822 gegründet, also 258 Jahre nachdem dort 1564 die französische Kolonie Fort Caroline bestanden hatte."
    unsupported:
    - "Jacksonville wurde 1822 gegründet und nach Andrew Jackson benannt⟦, der den Ort allerdings nie besuchte⟧."
  - question: "Was bezeichnet der Name Cow Ford?"
    supported:
    - "Der Name Cow Ford bezeichnet die enge Stelle des Flusses, die Rinder zur Überquerung nutzten."
    - "Die Briten nannten diese Stelle „Cow Ford“, während sie bei den Seminolen „Wacca Pilatka“ hieß."
    - "Gemeint ist eine schmale Flussstelle, an der unter britischer Herrschaft die Siedlung wuchs."
    unsupported:
    - "Cow Ford bezeichnet die enge Stelle des Flusses⟦, an der später ein regelmäßiger Fährbetrieb eingerichtet wurde⟧."
- language: de
  chunks:
  - file: xquad_de/corpus/Kenya.md
    lines:
    - 9
    - 9
  questions:
  - question: "In welchen Laufdisziplinen ist Kenia besonders erfolgreich?"
    supported:
    - "Kenia ist besonders im 800-Meter-Lauf, 1500-Meter-Lauf, 3000-Meter-Hürdenlauf, 5000-Meter-Lauf, 10.000-Meter-Lauf und im Marathon erfolgreich."
    - "Im Mittelstrecken- und Langstreckenlauf bringt das Land bei Olympischen Spielen und Commonwealth-Spielen regelmäßig Sieger hervor."
    - "Kenianische Athleten, vor allem die Kalendjin, dominieren den Langstreckenlauf trotz der Konkurrenz aus Marokko und Äthiopien."
    unsupported:
    - "Kenia dominiert den Langstreckenlauf⟦, weil viele Kinder schon früh weite Schulwege zu Fuß zurücklegen⟧."
  - question: "Wer sind die berühmtesten Sportler Kenias?"
    supported:
    - "Zu den berühmtesten Sportlern Kenias gehören Catherine Ndereba, David Rudisha, Paul Tergat und John Ngugi."
    - "Catherine Ndereba ist zweifache Weltmeisterin und hat viermal den Boston Marathon bei den Frauen gewonnen."
    - "David Rudisha hält den Weltrekord im 800-Meter-Lauf, während Paul Tergat früher den Marathon-Weltrekord innehatte."
    unsupported:
    - "Zu den berühmtesten Sportlern Kenias gehören Catherine Ndereba, David Rudisha, ⟦Eliud Kipchoge⟧ und Paul Tergat."
  - question: "Welche Sportarten werden in Kenia außer dem Laufen betrieben?"
    supported:
    - "Außer dem Laufen werden in Kenia Sportarten wie Cricket, Rallyesport, Fußball, Rugby und Boxen betrieben."
    - "Kenia ist sowohl in Mannschaftssportarten wie Fußball und Cricket als auch im Boxen und im Rallyesport aktiv."
    unsupported:
    - "Kenia ist in verschiedenen Sportarten aktiv, darunter Cricket, Fußball, Boxen ⟦sowie Volleyball und Hockey⟧."
    - "⟦Die jährliche Safari Rally gilt als eines der härtesten Autorennen der Welt.⟧"
- language: de
  chunks:
  - file: xquad_de/corpus/Martin_Luther.md
    lines:
    - 3
    - 3
  questions:
  - question: "Welche Schriften verfasste Luther 1521?"
    supported:
    - "Zu Luthers Schriften gehören „Zur Aufhebung der Privaten Messe“, „Von der Beicht“ und „Das Urteil von Martin Luther über das Klostergelübde“."
    - "Im November 1521 verfasste Luther die Schrift „Das Urteil von Martin Luther über das Klostergelübde“."
    - "In seinem Aufsatz „Von der Beicht“ lehnte er die Pflichtbeichte ab und forderte zu privater Beichte und Absolution auf."
    unsupported:
    - "Luther schrieb 1521 über die Messe, die Beichte und das Klostergelübde ⟦und begann, das Neue Testament zu übersetzen⟧."
  - question: "Warum durften Mönche und Nonnen laut Luther ihre Gelübde brechen?"
    supported:
    - "Mönche und Nonnen durften laut Luther ihre Gelübde brechen, weil Gelübde ein unrechtmäßiger und vergeblicher Versuch seien, Erlösung zu erringen."
    - "Luther sah im Bruch der Gelübde keine Sünde, da man durch sie keine Erlösung erlangen könne."
    unsupported:
    - "Gelübde seien ein vergeblicher Versuch, Erlösung zu erringen⟦, denn der Mensch werde allein durch den Glauben gerechtfertigt⟧."
    - "⟦Er selbst heiratete wenige Jahre später die ehemalige Ordensfrau Katharina von Bora.⟧"
  - question: "Welche kirchlichen Praktiken griff Luther an?"
    supported:
    - "Luther griff Ablässe, Wallfahrten, die Vorstellung von der Messe als Opfer, die obligatorische Beichte und die Klostergelübde an."
    - "Im Sommer 1521 weitete Luther seine Kritik auf Lehren im Zentrum kirchlicher Praktiken aus."
    - "Er verurteilte die Idee, dass die Messe ein Opfer sei, als Götzendienst und betrachtete sie stattdessen als Geschenk."
    unsupported:
    - "Luther griff Ablässe, Wallfahrten⟦, die Heiligenverehrung, den Ämterkauf⟧ und die obligatorische Beichte an."
