# Model-written and model-labelled.
- language: de
  chunks:
  - {file: xquad_de/corpus/1973_oil_crisis.md, lines: [1, 1]}
  questions:
  - question: "Wie begann im Oktober 1973 der Krieg gegen Israel?"
    supported:
    - "Der Krieg begann am 6. Oktober 1973, als Ägypten und Syrien Israel am Jom Kippur überraschend angriffen, wobei weitere arabische Staaten sie unterstützten."
    - "Den Auftakt bildete ein unerwarteter Angriff zweier arabischer Länder, mit dem die Kämpfe im arabisch-israelischen Konflikt wieder aufflammten."
    unsupported:
    - "Der Krieg begann am 6. Oktober 1973, als Ägypten und Syrien Israel am Jom Kippur überraschend angriffen, ⟦um den Sinai und die Golanhöhen zurückzuerobern⟧."
    - "Syrien und Ägypten starteten am Jom Kippur mit Unterstützung ⟦des Iran⟧ einen Überraschungsangriff auf Israel."
  - question: "Wie rechtfertigte der Schah von Iran höhere Ölpreise?"
    supported:
    - "Der Schah rechtfertigte höhere Ölpreise damit, dass der Westen seinerseits Weizen, Zucker und Zement um 300 Prozent verteuert habe."
    - "Er warf den westlichen Ländern vor, Rohöl zu kaufen und es in verarbeiteter Form hundertmal so teuer zurückzuverkaufen."
    - "Aus seiner Sicht war es nur fair, wenn der Westen künftig etwa das Zehnfache für Öl zahlte."
    unsupported:
    - "Aus seiner Sicht war es nur fair, wenn der Westen künftig etwa das ⟦Hundertfache⟧ für Öl zahlte."
    - "Der Schah, dessen Land damals der ⟦größte⟧ Ölexporteur der Welt war, verwies auf die stark gestiegenen Preise westlicher Waren."
    - "Er rechtfertigte die höheren Preise ⟦als Strafe für die westliche Unterstützung Israels⟧ und nannte sie gerecht."
  - question: "Welches Land war 1973 der größte Ölexporteur der Welt?"
    supported:
    - "Der Iran, damals eng mit den Vereinigten Staaten verbündet, stand unter den Ölexporteuren weltweit an zweiter Stelle."
    - "Zur Zeit des Angriffs auf Israel exportierte nur ein einziges Land mehr Öl als der Iran."
    unsupported:
    - "Der größte Ölexporteur der Welt war im Jahr 1973 ⟦Saudi-Arabien⟧, gefolgt vom Iran."
    - "Zu dieser Zeit waren ⟦die USA der größte Öl-Exporteur der Welt⟧ und ein enger Verbündeter des Iran."
- language: de
  chunks:
  - {file: xquad_de/corpus/Amazon_rainforest.md, lines: [5, 7]}
  questions:
  - question: "Wie hat sich die Abholzung im Amazonasgebiet entwickelt?"
    supported:
    - "Zwischen 2000 und 2005 wurden im Schnitt 22.392 Quadratkilometer pro Jahr abgeholzt, was einem Anstieg um 18 Prozent entspricht."
    - "Im brasilianischen Teil des Amazonasgebiets wurde von 2004 bis 2014 deutlich weniger gerodet, insgesamt hat die Rodung jedoch zugenommen."
    - "Der Bau der ersten zwei Autobahnen machte den Regenwald zugänglich und zog weitere Besiedlung und Abholzung nach sich."
    unsupported:
    - "Im brasilianischen Teil des Amazonasgebiets wurde von 2004 bis 2014 ⟦dank strengerer Umweltgesetze⟧ deutlich weniger gerodet."
    - "Die durchschnittliche jährliche Abholzungsrate lag von 2000 bis 2005 bei ⟦19.018⟧ Quadratkilometern und damit 18 Prozent höher als zuvor."
  - question: "Warum sind Umweltschützer wegen der Zerstörung des Regenwaldes besorgt?"
    supported:
    - "Umweltschützer befürchten, dass die biologische Vielfalt schwindet und der in den Pflanzen gebundene Kohlenstoff frei wird, was die Erderwärmung beschleunigen könnte."
    - "Die immergrünen Amazonaswälder stellen rund ein Zehntel der Kohlenstoffspeicher aller Ökosysteme und sind damit ein bedeutender Speicher."
    unsupported:
    - "Umweltschützer befürchten, dass die biologische Vielfalt schwindet, Kohlenstoff frei wird ⟦und indigene Völker ihren Lebensraum verlieren⟧."
    - "Die Sorge gilt dem freigesetzten Kohlenstoff, der die globale Erwärmung ⟦nachweislich bereits beschleunigt hat⟧."
    - "Die immergrünen Wälder des Amazonasgebietes machen etwa 10 Prozent der weltweiten ⟦Waldfläche⟧ aus."
  - question: "Wie viel Sauerstoff erzeugt der Amazonas-Regenwald?"
    supported:
    - "Auf die immergrünen Wälder am Amazonas entfallen ungefähr zehn Prozent der weltweiten Primärproduktion an Land."
    - "Von 1975 bis 1996 nahmen die Wälder schätzungsweise rund 0,62 Tonnen Kohlenstoff je Hektar und Jahr auf."
    - "In den immergrünen Wäldern der Region ist eine große Menge Kohlenstoff gebunden, nämlich etwa ein Zehntel dessen, was Ökosysteme insgesamt speichern."
    unsupported:
    - "Der Amazonas-Regenwald ⟦erzeugt Schätzungen zufolge 0,62 Tonnen Sauerstoff⟧ pro Hektar und Jahr."
    - "⟦Der Regenwald liefert etwa ein Fünftel des weltweiten Sauerstoffs und wird deshalb oft als Lunge der Erde bezeichnet.⟧"
- language: de
  chunks:
  - {file: xquad_de/corpus/American_Broadcasting_Company.md, lines: [5, 5]}
  questions:
  - question: "Was sah die 1954 vorgeschlagene Fusion mit DuMont vor?"
    supported:
    - "Die vorgeschlagene Fusion sah vor, dass das Netzwerk fünf Jahre lang ABC-DuMont heißt und DuMont fünf Millionen Dollar in bar bekommt."
    - "DuMont hätte neben Geld auch Sendeplätze für seine laufenden Shows sowie zugesicherte Werbezeit für die Geräte von DuMont Laboratories erhalten."
    - "Wegen der Eigentumsregeln der FCC hätten insgesamt drei Sender verkauft werden müssen, darunter entweder WABC-TV oder WABD."
    unsupported:
    - "Wegen der Eigentumsregeln der FCC hätten ⟦sowohl WABC-TV als auch WABD⟧ und zwei weitere Sender verkauft werden müssen."
    - "Der von ⟦Noble⟧ im Oktober 1954 vorgeschlagene Zusammenschluss hätte dem Netzwerk die Mittel gegeben, mit CBS und NBC zu konkurrieren."
    - "Im Zuge des Zusammenschlusses ⟦wurde das Netzwerk tatsächlich⟧ für fünf Jahre in ABC-DuMont umbenannt."
  - question: "Hielt sich Goldenson aus den Entscheidungen von ABC heraus?"
    supported:
    - "Nein, obwohl Nichteinmischung versprochen war, musste Goldenson wegen Geldproblemen und des langen Zögerns der FCC bei ABC eingreifen."
    - "Goldenson mischte sich ein und stiftete im Herbst 1954 mit einem Fusionsvorschlag zusätzliche Verwirrung."
    unsupported:
    - "⟦Ja, Goldenson hielt sich an das Versprechen der Nichteinmischung⟧, trotz finanzieller Probleme und der Unentschlossenheit der FCC."
    - "Nein, Goldenson musste wegen finanzieller Probleme und der langen Unentschlossenheit ⟦von Präsident Kintner⟧ in die Entscheidungen eingreifen."
  - question: "Warum scheiterte die Fusion mit DuMont?"
    supported:
    - "Das DuMont Television Network hatte zur Zeit des Fusionsvorschlags selbst mit finanziellen Schwierigkeiten zu kämpfen."
    - "Ein vereintes Netzwerk wäre mit genügend Mitteln ausgestattet gewesen, um es mit CBS und NBC aufzunehmen."
    unsupported:
    - "Die Fusion mit DuMont ⟦scheiterte an den Eigentumsbeschränkungen der FCC⟧, die den Verkauf mehrerer Sender erforderlich gemacht hätten."
    - "⟦Der Anteilseigner Paramount legte aus kartellrechtlichen Bedenken sein Veto gegen den Zusammenschluss ein.⟧"
    - "Der Plan ⟦wurde aufgegeben, weil⟧ DuMont ebenfalls in finanziellen Schwierigkeiten steckte."
- language: de
  chunks:
  - {file: xquad_de/corpus/Apollo_program.md, lines: [1, 1]}
  questions:
  - question: "Welche Rolle spielte die Golovin-Kommission im Apollo-Programm?"
    supported:
    - "Die im Juli 1961 eingesetzte Kommission sollte eine Trägerrakete empfehlen und wurde zum Wendepunkt bei der Wahl des Missionsmodus."
    - "Sie erkannte, dass die Wahl der Rakete eng mit dem Missionsmodus zusammenhing, und befürwortete eine Mischform aus EOR und LOR."
    - "Dass das Gremium LOR in Betracht zog, half zusammen mit Hubolts beharrlicher Arbeit, die Machbarkeit dieses Verfahrens bekannt zu machen."
    unsupported:
    - "Die im Juli 1961 eingesetzte Kommission sollte eine Trägerrakete empfehlen ⟦und entschied sich schließlich für die Saturn V⟧."
    - "Das von Nicholas E. Golovin geleitete Gremium sprach sich für einen ⟦reinen LOR-Modus⟧ aus und markierte damit einen Wendepunkt."
  - question: "Waren die Ingenieure des Marshall Space Flight Center sofort von LOR überzeugt?"
    supported:
    - "Nein, die Ingenieure dort brauchten länger als Mitglieder des Manned Spacecraft Center, und erst im Juni 1962 gab Wernher von Braun ihr Einlenken bekannt."
    - "Am Manned Spacecraft Center wuchs die Zustimmung schon um den Jahreswechsel 1961/62, während man sich am MSFC mehr Zeit ließ."
    unsupported:
    - "Nein, die Ingenieure dort zögerten länger, ⟦weil sie ein Rendezvous in der Mondumlaufbahn für zu riskant hielten⟧."
    - "Nein, ihr Nachgeben wurde erst bei einer Besprechung im Juni 1962 von ⟦Joseph Shea⟧ verkündet."
    - "⟦Ja, die Ingenieure am Marshall Space Flight Center⟧ begannen schon Ende 1961, LOR zu unterstützen."
  - question: "Wer leitete 1962 das Office of Manned Space Flight?"
    supported:
    - "Joseph Shea war dort als stellvertretender Direktor neu eingestellt worden und entwickelte sich zu einem Fürsprecher von LOR."
    - "Zu denen, die Ende 1961 und Anfang 1962 auf LOR umschwenkten, gehörte der Vizedirektor dieses Amtes."
    - "Das Amt für bemannte Raumfahrt hatte zu jener Zeit mit Joseph Shea einen neuen stellvertretenden Leiter."
    unsupported:
    - "Das Office of Manned Space Flight wurde 1962 von ⟦seinem neu eingestellten Direktor⟧ Joseph Shea geleitet, einem Verfechter von LOR."
    - "An der Spitze des Amtes für bemannte Raumfahrt stand damals ⟦Brainerd Holmes⟧, dessen Stellvertreter Joseph Shea war."
- language: de
  chunks:
  - {file: xquad_de/corpus/Black_Death.md, lines: [1, 1]}
  questions:
  - question: "Wie erklärte man sich im Mittelalter die Pest?"
    supported:
    - "Im Mittelalter erklärte man sich die Pest vor allem mit schlechter Luft, eine Vorstellung, die heute Miasma-Theorie genannt wird."
    - "Die Pariser Mediziner machten in einem Bericht an den französischen König eine Konstellation dreier Planeten im Jahr 1345 verantwortlich."
    - "Nach der maßgeblichsten Darstellung jener Zeit lag die Ursache am Himmel, dessen Gestirne die Luft verpestet haben sollten."
    unsupported:
    - "Die Pariser Mediziner machten in einem Bericht an den französischen König eine Konstellation ⟦von Saturn, Jupiter und Mars⟧ im Jahr 1345 verantwortlich."
    - "Man führte die Seuche auf schlechte Luft zurück, was ⟦schon damals⟧ als Miasma-Theorie bekannt war."
    - "Die am weitesten verbreitete Theorie besagte, dass die Pest ⟦eine Strafe Gottes für die Sünden der Menschen⟧ sei."
  - question: "War der Pariser Bericht das einzige Pesttraktat?"
    supported:
    - "Nein, er eröffnete eine ganze Reihe solcher Schriften und fand unter ihnen die größte Verbreitung."
    - "Nein, auf ihn folgten weitere Pesttraktate, die Erkrankten und anderen Betroffenen Rat geben sollten."
    unsupported:
    - "Nein, er war der ⟦letzte⟧ und am weitesten verbreitete einer Reihe von Pesttraktaten, die den Betroffenen Ratschläge erteilen sollten."
    - "⟦Ja, er blieb die einzige Schrift dieser Art⟧, und das medizinische Wissen stagnierte im Mittelalter."
  - question: "Welche Ratschläge gaben die Pesttraktate den Betroffenen?"
    supported:
    - "Das erste dieser Traktate stammte von der medizinischen Fakultät in Paris und war an den König von Frankreich gerichtet."
    - "Die Pesttraktate waren als Ratgeber für Betroffene gedacht, wobei der Bericht aus Paris am weitesten verbreitet war."
    unsupported:
    - "Die Pesttraktate ⟦rieten den Betroffenen, schlechte Luft zu meiden und ihre Häuser mit Kräutern auszuräuchern⟧."
    - "Die medizinische Fakultät in Paris ⟦empfahl dem König von Frankreich, die Kranken abzusondern⟧."
    - "In den Traktaten wurde den Menschen ⟦vor allem zur Flucht aus den Städten geraten⟧, da schlechte Luft als Ursache galt."
- language: de
  chunks:
  - {file: xquad_de/corpus/Chloroplast.md, lines: [1, 1]}
  questions:
  - question: "Wie sind Chloroplasten entstanden?"
    supported:
    - "Chloroplasten gehen auf ein freilebendes Cyanobakterium zurück, das vor rund einer Milliarde Jahren in eine frühe eukaryotische Zelle gelangte und dort nach und nach assimiliert wurde."
    - "Das Bakterium kam als Nahrung oder als Parasit in die Zelle, konnte sich aber aus der umgebenden Vakuole befreien."
    - "Weil der neue Bewohner seinen Wirt mit Nahrung versorgte, erwies er sich für diesen bald als nützlich."
    unsupported:
    - "Chloroplasten gehen auf ein freilebendes Cyanobakterium zurück, das vor rund ⟦zwei Milliarden⟧ Jahren in eine frühe eukaryotische Zelle gelangte und dort nach und nach assimiliert wurde."
    - "Das Cyanobakterium wurde mit der Zeit assimiliert, wobei ⟦alle⟧ seine Gene verloren gingen oder in den Zellkern des Wirts übertragen wurden."
    - "Der neue Zellenbewohner wurde schnell zu einem Vorteil, weil ⟦der Wirt dem Cyanobakterium⟧ Nahrung zur Verfügung stellte."
  - question: "Stammen die innersten Membranen der Chloroplasten vom Wirt?"
    supported:
    - "Nein, sie entsprechen der äußeren und der inneren Membran des ursprünglichen Cyanobakteriums, das eine gramnegative Zellwand besaß."
    - "Die innersten Membranen sind bakteriellen Ursprungs, während die phagosomale Membran des Wirts vermutlich nicht erhalten blieb."
    unsupported:
    - "Nein, sie stammen vom Cyanobakterium, während die phagosomale Membran des Wirts ⟦erwiesenermaßen⟧ verloren ging."
    - "⟦Ja, sie entsprechen der phagosomalen Membran des Wirts⟧, in der das Cyanobakterium enthalten war."
  - question: "Wie viele Gene besitzt ein Chloroplast heute noch?"
    supported:
    - "Viele Gene des einstigen Cyanobakteriums sind im Lauf der Zeit verschwunden oder in den Zellkern des Wirts gewandert."
    - "Ein Teil seiner Proteine wurde fortan im Plasma der Wirtszelle hergestellt und anschließend in den Chloroplasten transportiert."
    unsupported:
    - "Ein Chloroplast besitzt heute ⟦nur noch etwa 100 Gene⟧, da viele verloren gingen oder in den Nukleus des Wirts übertragen wurden."
    - "Chloroplasten haben ⟦keine eigenen Gene mehr⟧, und einige ihrer Proteine werden aus dem Zellplasma importiert."
- language: de
  chunks:
  - {file: xquad_de/corpus/Civil_disobedience.md, lines: [5, 5]}
  questions:
  - question: "Welche Formen des zivilen Ungehorsams können als Zwangsmittel gelten?"
    supported:
    - "Als Zwangsmittel können illegale Boykotte, Steuer- und Wehrdienstverweigerung, Sitzstreiks und Denial-of-Service-Angriffe gelten, weil sie das Funktionieren eines Systems erschweren."
    - "Manche Protestformen behindern die Abläufe eines Systems und lassen sich insofern als eine Art Zwang verstehen."
    unsupported:
    - "Als Zwangsmittel können illegale Boykotte, Steuerverweigerung, ⟦Hungerstreiks⟧ und Denial-of-Service-Angriffe gelten, weil sie das Funktionieren eines Systems erschweren."
    - "⟦Alle⟧ Formen des zivilen Ungehorsams erschweren einem System die Funktionsfähigkeit und können daher als Zwangsmittel betrachtet werden."
  - question: "Was sagt Brownlee über Zwang beim zivilen Ungehorsam?"
    supported:
    - "Laut Brownlee halten Protestierende begrenzten Zwang unter Umständen für nötig, um ihrem Anliegen überhaupt Gehör zu verschaffen."
    - "Brownlee zufolge steht das Ziel eines moralischen Dialogs dem Einsatz von Zwangsmitteln eigentlich entgegen."
    - "Brownlee sieht eine Spannung zwischen dem Wunsch nach moralischem Austausch und dem Druck, der nötig erscheinen kann, damit ein Thema zur Sprache kommt."
    unsupported:
    - "Laut Brownlee halten Protestierende begrenzten Zwang ⟦stets⟧ für nötig, um ihrem Anliegen überhaupt Gehör zu verschaffen."
    - "Brownlee ⟦verurteilt⟧ begrenzte Zwangsmittel ⟦und führt die Aktion der Ploughshares-Organisation als abschreckendes Beispiel an⟧."
  - question: "Warum griff die Ploughshares-Organisation GCSB Waihopai an?"
    supported:
    - "Die Organisation legte GCSB Waihopai zeitweise still, wozu sie unter anderem die Tore verriegelte."
    - "Bei der Aktion kamen Sicheln gegen eine der großen Kuppeln zum Einsatz, die Satellitenschüsseln abdecken."
    unsupported:
    - "Die Ploughshares-Organisation schloss GCSB Waihopai vorübergehend, ⟦um gegen die Beteiligung Neuseelands am Irakkrieg zu protestieren⟧."
    - "Mit der Aktion ⟦wollte die Gruppe auf die Überwachung durch Geheimdienste aufmerksam machen⟧."
    - "Die Organisation verriegelte die Tore und erreichte so die ⟦dauerhafte⟧ Schließung der Anlage."
- language: de
  chunks:
  - {file: xquad_de/corpus/Construction.md, lines: [7, 7]}
  questions:
  - question: "Was ist ein Design-Build-Vertrag?"
    supported:
    - "Bei einem Design-Build-Vertrag übernimmt der Auftragnehmer ein Projekt von der Planung bis zum Bau und muss sich dabei an eine vorgegebene Leistungsspezifikation halten."
    - "Der Kunde bekommt bei diesem Modell sämtliche Leistungen für sein Bauvorhaben von einem einzigen Anbieter."
    unsupported:
    - "Bei einem Design-Build-Vertrag übernimmt der Auftragnehmer ein Projekt ⟦zu einem Festpreis⟧ von der Planung bis zum Bau und hält dabei eine Leistungsspezifikation ein."
    - "Der Kunde bekommt bei diesem Modell alles aus einer Hand, ⟦was die Bauzeit verkürzt und die Kosten senkt⟧."
    - "Es handelt sich um einen Vertrag, bei dem der Auftragnehmer das Projekt von der Planung bis ⟦zum laufenden Betrieb⟧ ausführen muss."
  - question: "Wie hat sich die Organisation von Baufirmen verändert?"
    supported:
    - "Früher arbeiteten Architekten, Ingenieure und Bauleiter eher in getrennten Unternehmen, während der Trend heute dahin geht, diese Fachgebiete zusammenzuführen."
    - "Ein Architekturbüro kann heute Fachleute benachbarter Disziplinen selbst anstellen oder deren Können über ein verbundenes Unternehmen beziehen."
    - "Vor allem große Unternehmen bündeln inzwischen Fachrichtungen, die einst voneinander getrennt waren."
    unsupported:
    - "Vor allem ⟦kleine⟧ Unternehmen bündeln inzwischen Fachrichtungen, die einst voneinander getrennt waren."
    - "In der Vergangenheit ⟦mussten⟧ Architekten, Ingenieure, Bauleiter und Generalauftragnehmer völlig getrennte Unternehmen sein, sogar in den größeren Firmen."
  - question: "Muss eine Firma alle Fachleute selbst beschäftigen, um alles aus einer Hand anzubieten?"
    supported:
    - "Nein, sie kann auch mit einem anderen Unternehmen verbunden sein, das die benötigten Fähigkeiten beisteuert."
    - "Eigene Angestellte sind nur eine Möglichkeit, denn das nötige Fachwissen darf ebenso von einer Partnerfirma kommen."
    - "Nein, auch über ein verbundenes Unternehmen kann eine Baumanagementfirma ein Projekt von Anfang bis Ende abdecken."
    unsupported:
    - "⟦Ja, die Firma muss⟧ Experten aus allen verwandten Bereichen als Angestellte beschäftigen, um alles aus einer Hand anzubieten."
    - "Nein, sie kann auch mit einem anderen Unternehmen verbunden sein, ⟦sofern der Bauherr dem zustimmt⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Ctenophora.md, lines: [1, 1]}
  questions:
  - question: "Wovon ernähren sich Rippenquallen?"
    supported:
    - "Rippenquallen leben fast ausnahmslos räuberisch und fressen Beute von winzigen Larven und Rädertierchen bis zu ausgewachsenen kleinen Krebstieren."
    - "Wenn die Bedingungen gut sind, können sie täglich das Zehnfache ihres Körpergewichts zu sich nehmen."
    - "Die Küstenberoiden machen Jagd auf andere Rippenquallen und nutzen dabei steife Zilien in ihren riesigen Mündern wie Zähne."
    unsupported:
    - "Rippenquallen ⟦müssen⟧ jeden Tag das Zehnfache ihres Körpergewichts fressen⟦, um zu überleben⟧."
    - "Fast alle Rippenquallen sind Raubtiere, nur die ⟦erwachsenen Tiere⟧ zweier Arten leben als Parasiten auf Salpidae."
    - "Die ⟦Platyctenida⟧ fangen ihre Beute mit einem Paar einziehbarer Tentakel, die mit klebrigen Colloblasten bedeckt sind."
  - question: "Wie viele Arten von Rippenquallen gibt es?"
    supported:
    - "Bestätigt sind bislang 100 bis 150 Arten, hinzu kommen 25 mögliche Arten, die noch nicht vollständig beschrieben sind."
    - "Es gibt höchstens etwa 150 gesicherte Arten von Rippenquallen, die sehr unterschiedliche Körperformen aufweisen."
    unsupported:
    - "Bestätigt sind bislang 100 bis 150 Arten, ⟦von denen 25 als gefährdet gelten⟧."
    - "Bisher wurden nur 100 bis 150 Arten bestätigt, ⟦weil die zerbrechlichen Tiere schwer zu fangen und zu untersuchen sind⟧."
  - question: "Welche Fressfeinde haben Rippenquallen unter den Fischen?"
    supported:
    - "Rippenquallen werden unter anderem von Küstenberoiden gejagt, die selbst zu diesem Stamm gehören und keine Tentakel haben."
    - "Da sich die Arten auf unterschiedliche Beute spezialisiert haben, können mehrere von ihnen im selben Gebiet sehr große Bestände bilden."
    unsupported:
    - "Zu den Fressfeinden der Rippenquallen zählen ⟦vor allem der Ketalachs und der Mondfisch⟧, daneben auch die Küstenberoiden."
    - "Rippenquallen ⟦werden von den Jungfischen zweier Arten und von Salpidae gefressen⟧."
  - question: "Gibt es Rippenquallen ohne Kämme?"
    supported:
    - "Ja, bei den abgeflachten Platyctenida haben die ausgewachsenen Tiere der meisten Arten keine Kämme."
    - "Ja, solche Formen finden sich unter den Platyctenida, die auch in der Tiefsee leben können."
    unsupported:
    - "Bei den abgeflachten, tiefseetauglichen Platyctenida fehlen den erwachsenen Tieren ⟦sämtlicher⟧ Arten die Kämme, was die Vielfalt der Körperformen zeigt."
    - "Den Erwachsenen der meisten Platyctenida fehlen die Kämme, ⟦da sie kriechend am Meeresboden leben und nicht schwimmen müssen⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Doctor_Who.md, lines: [3, 3]}
  questions:
  - question: "Was ist über die Familie des Doktors bekannt?"
    supported:
    - "Über die Familie des Doktors ist bekannt, dass er eine Enkelin namens Susan Foreman hat und nach eigener Aussage früher Vater war."
    - "In „Smith and Jones“ deutet er 2007 an, dass er einmal einen Bruder hatte, jetzt aber keinen mehr hat."
    - "Schon in der allerersten Geschichte, „Das Kind von den Sternen“, erfährt man, dass der Doktor Großvater ist."
    unsupported:
    - "In „Smith and Jones“ deutet er 2007 an, dass er einmal einen Bruder hatte, ⟦der im Zeitkrieg ums Leben kam⟧."
    - "Der Doktor hat eine Enkeltochter namens ⟦Victoria Waterfield⟧ und sagt in zwei Folgen, dass er in der Vergangenheit ein Vater war."
    - "In „Das leere Kind“ sagt ⟦der Doktor zu Dr. Constantine⟧, vor dem Krieg sei er ein Vater und ein Großvater gewesen."
  - question: "Kann sich der Doktor an seine Familie erinnern?"
    supported:
    - "Ja, in „Tomb of the Cybermen“ erklärt er, dass er sich an sie erinnern kann, sofern er es wirklich möchte."
    - "Ja, obwohl Victoria Waterfield das wegen seines hohen Alters bezweifelt, kann er es nach eigenen Worten, und ansonsten schlafe die Familie in seinem Kopf."
    unsupported:
    - "⟦Nein, weil er so uralt ist, kann er sich nicht mehr⟧ an seine Familie erinnern, wie er 1967 zu Victoria Waterfield sagt."
    - "Ja, in „Tomb of the Cybermen“ erklärt ⟦der Neunte Doktor⟧, dass er sich an sie erinnern kann, sofern er es wirklich möchte."
  - question: "Wer zerstörte den Heimatplaneten des Doktors?"
    supported:
    - "In der Serie von 2005 zeigt sich, dass der Neunte Doktor seinen Heimatplaneten für zerstört hielt."
    - "Der Neunte Doktor ging davon aus, als einziger Herr der Zeit überlebt zu haben."
    unsupported:
    - "Der Heimatplanet wurde ⟦vom Doktor selbst⟧ zerstört, der sich für den letzten überlebenden Herrn der Zeit hielt."
    - "Die Serie aus dem Jahr 2005 offenbart, dass sein Heimatplanet ⟦Gallifrey im Krieg gegen die Daleks⟧ zerstört wurde."
- language: de
  chunks:
  - {file: xquad_de/corpus/Economic_inequality.md, lines: [1, 1]}
  questions:
  - question: "Wie wirkt sich Ungleichheit laut Stiglitz auf das Wachstum aus?"
    supported:
    - "Laut Stiglitz bremst Ungleichheit das Wachstum, weil sie die gesamtwirtschaftliche Nachfrage begrenzt."
    - "Er legte 2009 Belege dafür vor, dass dies für die weltweite Ungleichheit ebenso gilt wie für die innerhalb einzelner Länder."
    unsupported:
    - "⟦Der Nobelpreisträger⟧ Stiglitz legte 2009 Belege dafür vor, dass Ungleichheit das Wachstum bremst, weil sie die Nachfrage begrenzt."
    - "Laut Stiglitz verhindert Ungleichheit Wachstum, indem sie ⟦Ersparnisse und Investitionen⟧ limitiert."
    - "Stiglitz zeigte, dass ⟦nur⟧ die Ungleichheit innerhalb von Staaten dem Wachstum schadet⟦, die globale dagegen nicht⟧."
  - question: "Warum gilt Bildung nach Milanovic als Schlüssel zum Wachstum?"
    supported:
    - "Nach Milanovic gilt breite Bildung als Schlüssel zum Wachstum, weil Humankapital inzwischen knapper ist als Maschinen."
    - "Solange Sachkapital entscheidend war, kam es auf viele Reiche an, die sparen und investieren konnten, doch heute zählt zunehmend das Humankapital."
    - "Die wachsende Bedeutung des Humankapitals ist für ihn auch der wichtigste Grund, warum Ungleichheit häufiger als Wachstumshemmnis gesehen wird."
    unsupported:
    - "Milanovic schrieb ⟦2009⟧, dass weitverbreitete Bildung das Geheimnis für Wachstum wurde, da Humankapital knapper als Maschinen ist."
    - "Die wachsende Bedeutung des Humankapitals ist für ihn der ⟦einzige⟧ Grund, warum Ungleichheit häufiger als Wachstumshemmnis gesehen wird."
  - question: "Welche Maßnahmen gegen Ungleichheit fordert Stiglitz?"
    supported:
    - "Stiglitz ist ein Ökonom, der Ungleichheit wegen ihrer Wirkung auf die Gesamtnachfrage für ein Wachstumshindernis hält."
    - "Branko Milanovic stellte 2001 fest, dass mehr Gleichheit zunehmend als förderlich für nachhaltiges Wachstum angesehen wird."
    unsupported:
    - "Stiglitz ⟦fordert höhere Steuern für Reiche⟧, da Ungleichheit die Gesamtnachfrage limitiert und so Wachstum verhindert."
    - "Als Maßnahme gegen Ungleichheit ⟦fordert Stiglitz weitverbreitete Bildung und Investitionen in Humankapital⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/European_Union_law.md, lines: [9, 9]}
  questions:
  - question: "Wann schloss sich Großbritannien dem Abkommen über die Sozialpolitik an?"
    supported:
    - "Großbritannien schloss sich dem Abkommen über die Sozialpolitik an, nachdem die Labour Party 1997 an die Regierung gekommen war."
    - "Der offizielle Beitritt folgte auf den Wahlsieg von Labour im Jahr 1997, demselben Jahr, aus dem auch der Vertrag von Amsterdam stammt."
    unsupported:
    - "Großbritannien schloss sich dem Abkommen über die Sozialpolitik an, nachdem die Labour Party 1997 ⟦unter Tony Blair⟧ an die Regierung gekommen war."
    - "Der offizielle Beitritt erfolgte ⟦1994⟧, nach der Wahl der britischen Labour Party zur Regierung."
  - question: "Welche Richtlinien übernahm Großbritannien danach?"
    supported:
    - "Großbritannien übernahm danach die Europäische Betriebsratsrichtlinie von 1994 und die zwei Jahre jüngere Richtlinie über Elternurlaub."
    - "Zu den übernommenen Vorschriften gehörte eine Richtlinie, nach der die Beschäftigten in Unternehmen zu konsultieren sind."
    - "Das Land führte die wichtigsten bereits vereinbarten Regelungen ein, die Betriebsräte und den Elternurlaub betrafen."
    unsupported:
    - "Großbritannien übernahm danach die Europäische Betriebsratsrichtlinie von ⟦1996⟧ und die Richtlinie über Elternurlaub von ⟦1994⟧."
    - "Übernommen wurden die Betriebsratsrichtlinie und die Richtlinie über Elternurlaub, ⟦die Eltern mindestens drei Monate Freistellung garantierte⟧."
    - "Zu den übernommenen Vorschriften gehörte eine Richtlinie, die den Beschäftigten in Unternehmen ⟦ein Vetorecht⟧ gab."
  - question: "Wurde die EU nach dem Vertrag von Amsterdam sozialpolitisch aktiv?"
    supported:
    - "Ja, im folgenden Jahrzehnt startete die EU Initiativen unter anderem zu Arbeitsbeziehungen, Chancengleichheit, Gesundheit und Bildung."
    - "Ja, ihre Initiativen galten auch dem Schutz von Kindern, Senioren, Menschen mit Behinderung und Wanderarbeitern."
    - "Die Union wurde in den zehn Jahren nach 1997 auf zahlreichen Feldern der Sozialpolitik tätig."
    unsupported:
    - "Ja, im folgenden Jahrzehnt startete die EU Initiativen unter anderem zu Arbeitsbeziehungen, ⟦Mindestlöhnen⟧, Gesundheit und Bildung."
    - "⟦Nein, erst zehn Jahre nach⟧ dem Vertrag von Amsterdam ergriff die Europäische Union Initiativen in sozialpolitischen Bereichen."
- language: de
  chunks:
  - {file: xquad_de/corpus/French_and_Indian_War.md, lines: [1, 3]}
  questions:
  - question: "Warum heißt der Konflikt Siebenjähriger Krieg?"
    supported:
    - "Der Konflikt heißt Siebenjähriger Krieg, weil in Europa zwischen der offiziellen Kriegserklärung 1756 und dem Friedensvertrag 1763 sieben Jahre lagen."
    - "Der Name passt nicht zum nordamerikanischen Festland, wo die Kämpfe im Wesentlichen von 1754 bis 1760 und damit sechs Jahre dauerten."
    - "Die Bezeichnung richtet sich nach den europäischen Ereignissen, obwohl in Nordamerika schon zwei Jahre vor der Kriegserklärung gekämpft wurde."
    unsupported:
    - "Der Konflikt heißt Siebenjähriger Krieg, weil zwischen der offiziellen Kriegserklärung 1756 und dem Frieden ⟦von Paris⟧ 1763 sieben Jahre lagen."
    - "Die sieben Jahre beziehen sich auf ⟦die Zeit vom Gefecht von Jumonville Glen bis zur Eroberung von Montreal⟧."
  - question: "Waren die britischen Siedler den Franzosen zahlenmäßig überlegen?"
    supported:
    - "Ja, mit rund anderthalb Millionen Menschen an der Ostküste kamen zwanzig britische Siedler auf einen Franzosen."
    - "Ja, sie waren weit in der Überzahl und lebten vor allem entlang der Küste, drangen aber auch ins Landesinnere vor."
    unsupported:
    - "Ja, die britischen Siedler waren den Franzosen 20 zu 1 überlegen, ⟦was den Krieg letztlich zu ihren Gunsten entschied⟧."
    - "⟦Nein, die Franzosen waren den britischen Siedlern⟧ mit etwa 1,5 Millionen Menschen zahlenmäßig 20 zu 1 überlegen."
    - "Ja, ⟦allein in Neuschottland und Neufundland⟧ lebten etwa 1,5 Millionen britische Siedler."
  - question: "Wer befehligte die Truppen im Gefecht von Jumonville Glen?"
    supported:
    - "Das Gefecht von Jumonville Glen fand 1754 statt und stand am Anfang der Kämpfe auf dem nordamerikanischen Festland."
    - "Sechs Jahre nach diesem Gefecht wurde Montreal erobert, womit die Schlachten der beiden Kolonialmächte dort weitgehend endeten."
    unsupported:
    - "Im Gefecht von Jumonville Glen im Jahr 1754 ⟦führte der junge George Washington die britischen Truppen an⟧."
    - "Die Truppen ⟦standen unter dem Befehl der Hudson's Bay Company⟧, die mit lokalen Stämmen Pelzhandel betrieb."
    - "⟦Auf französischer Seite hatte ein Offizier namens Jumonville das Kommando, der bei dem Gefecht getötet wurde.⟧"
  - question: "Reichten die Landansprüche der britischen Kolonien weit nach Westen?"
    supported:
    - "Ja, viele ältere Kolonien beanspruchten Land bis weit in den Westen, weil man bei der Vergabe ihrer Chartas die Größe des Kontinents nicht kannte."
    - "Ja, bei vielen der älteren Kolonien war das so, obwohl ihre Bevölkerungszentren an der Küste lagen."
    unsupported:
    - "Viele der älteren Kolonien hatten Landansprüche, die sich willkürlich weit nach Westen erstreckten ⟦und damit den Krieg mit Frankreich auslösten⟧."
    - "Die Ansprüche vieler älterer Kolonien reichten weit nach Westen, weil ⟦sie sich dort den Pelzhandel mit lokalen Stämmen sichern wollten⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Fresno_California.md, lines: [3, 3]}
  questions:
  - question: "Was ist der Kearney Boulevard?"
    supported:
    - "Der Kearney Boulevard ist eine zweispurige, überwiegend von hohen Palmen gesäumte Landstraße, die von Fresno rund 32 Kilometer nach Westen bis Kerman führt."
    - "Seinen Namen verdankt er M. Theo Kearney, einem reichen Geschäftsmann des frühen 20. Jahrhunderts."
    - "An einem kurzen Abschnitt zwischen Fresno Street und Thorne Avenue wohnten früher bevorzugt gut situierte afroamerikanische Familien."
    unsupported:
    - "Der Kearney Boulevard ist eine zweispurige, ⟦auf ihrer gesamten Länge⟧ von hohen Palmen gesäumte Landstraße, die von Fresno rund 32 Kilometer nach Westen bis Kerman führt."
    - "Seinen Namen verdankt er dem Millionär M. Theo Kearney, ⟦der sein Vermögen mit Rosinen machte⟧."
    - "Die Strecke zwischen Fresno Street und Thorne Ave ist ⟦bis heute⟧ die bevorzugte Gegend für Fresnos wohlhabende afroamerikanische Familien."
  - question: "Wie kam Brookhaven zu seinem Namen?"
    supported:
    - "Brookhaven kam durch den Stadtrat von Fresno zu seinem Namen, der damit den Ruf des Viertels verbessern wollte."
    - "Lange nannte man das abgelegene Gebiet nach einer örtlichen Gang „Dogg Pound“, und es war für viele Gewalttaten bekannt."
    unsupported:
    - "Brookhaven erhielt seinen Namen ⟦Ende 2008⟧ vom Stadtrat von Fresno, um das Image des Stadtteils zu revitalisieren."
    - "Der Stadtrat gab dem Viertel den Namen Brookhaven, ⟦woraufhin die Zahl der Gewaltverbrechen deutlich sank⟧."
  - question: "Wann wurde der Kearney Boulevard gebaut?"
    supported:
    - "Der Namensgeber des Boulevards, M. Theo Kearney, war ein Unternehmer und Millionär des frühen 20. Jahrhunderts."
    - "Die Straße beginnt an der Fresno Street im Südwesten der Stadt und endet im kalifornischen Kerman."
    unsupported:
    - "Der Kearney Boulevard ⟦wurde im frühen 20. Jahrhundert gebaut⟧ und nach M. Theo Kearney benannt."
    - "Die kleine Landstraße ⟦ließ der Unternehmer M. Theo Kearney um 1900 auf eigene Kosten anlegen⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Genghis_Khan.md, lines: [5, 5]}
  questions:
  - question: "Warum und wohin wurde das Mausoleum von Dschingis Khan verlegt?"
    supported:
    - "Das Mausoleum wurde 1939 von chinesisch-nationalistischen Soldaten fortgeschafft, damit es nicht den japanischen Truppen in die Hände fiel."
    - "Nach einer rund 900 Kilometer langen Reise auf Karren blieb es ein Jahrzehnt lang im buddhistischen Kloster Dongshan Dafo Dian."
    - "Wegen des kommunistischen Vormarschs brachte man es 1949 noch weiter westwärts in das tibetische Kloster Kumbum bei Xining."
    unsupported:
    - "Wegen des ⟦japanischen⟧ Vormarschs brachte man es 1949 noch weiter westwärts in das tibetische Kloster Kumbum bei Xining."
    - "Das Mausoleum wurde 1939 ⟦auf Befehl Chiang Kai-sheks⟧ fortgeschafft, um es vor japanischen Truppen zu schützen."
  - question: "Überstand der Schrein die Kulturrevolution unbeschadet?"
    supported:
    - "Nein, die Roten Garden vernichteten dort 1968 nahezu alles Wertvolle, und die Reliquien wurden erst im folgenden Jahrzehnt wiederhergestellt."
    - "Nein, der Ort wurde schwer verwüstet, erhielt später aber eine große Marmorstatue Dschingis Khans, die 1989 vollendet wurde."
    unsupported:
    - "Nein, die Roten Garden zerstörten 1968 fast alles, was von Wert war, ⟦darunter eine große Marmorstatue von Dschingis Khan⟧."
    - "⟦Ja, die Reliquien blieben unversehrt, da sie während der Kulturrevolution⟧ im Kloster Kumbum Champa Ling ⟦in Sicherheit waren⟧."
    - "Nein, fast alles Wertvolle wurde zerstört, und die Reliquien wurden erst ⟦1989⟧ wiederhergestellt."
  - question: "Wo liegt Dschingis Khan begraben?"
    supported:
    - "Seine Totenbahre und seine Reliquien kehrten Anfang 1954 zum Schrein des Herrn in der Mongolei zurück."
    - "Am Schrein des Herrn, mongolisch Edsen Khoroo, entstand um 1956 ein neuer Tempel für die Reliquien."
    - "Das Mausoleum Dschingis Khans stand bis 1939 am Schrein des Herrn und wurde danach mehrmals verlegt."
    unsupported:
    - "Dschingis Khan ⟦liegt⟧ im tibetischen Kloster Kumbum Champa Ling in der Nähe von Xining ⟦begraben⟧."
    - "⟦Sein Leichnam wurde auf eigenen Wunsch in einem unmarkierten Grab nahe dem Berg Burchan Chaldun beigesetzt.⟧"
- language: de
  chunks:
  - {file: xquad_de/corpus/Geology.md, lines: [1, 1]}
  questions:
  - question: "Warum wird die geologische Zeitskala in vier Zeitachsen dargestellt?"
    supported:
    - "Die Zeitskala wird in vier Achsen dargestellt, weil die jüngeren Abschnitte in der Gesamtansicht stark zusammengedrängt sind und deshalb schrittweise vergrößert werden."
    - "Jede Achse ab der zweiten gibt einen Ausschnitt der vorherigen wieder, der mit Sternchen markiert ist."
    - "Während die erste Achse die ganze Erdgeschichte umfasst, vergrößert die zweite das jüngste Weltalter und die dritte die jüngste Ära."
    unsupported:
    - "Während die erste Achse die ganze Erdgeschichte ⟦von 4,6 Milliarden Jahren⟧ umfasst, vergrößert die zweite das jüngste Weltalter und die dritte die jüngste Ära."
    - "Jede Achse ab der zweiten gibt einen Ausschnitt der vorherigen wieder, der ⟦farbig⟧ markiert ist."
    - "Die ⟦dritte⟧ Skala zeigt das jüngste Weltalter, das in der ersten Skala komprimiert wird."
  - question: "Wird das Quartär auf einer eigenen Skala gezeigt?"
    supported:
    - "Ja, weil das Quartär und seine Epochen sehr kurz sind, wird es auf der vierten Skala genauer abgebildet."
    - "Ja, ein Grund dafür ist auch, dass sich das Holozän auf der dritten Achse nicht deutlich erkennen ließe."
    unsupported:
    - "Ja, das Quartär wird in der vierten Skala detaillierter dargestellt, ⟦weil sich in dieser Periode der Mensch entwickelte⟧."
    - "⟦Nein, das Quartär ist zu kurz für eine eigene Skala⟧ und wird mit dem Buchstaben Q abgekürzt."
  - question: "Wann begann das Holozän?"
    supported:
    - "Das Holozän ist die jüngste Epoche und so kurz, dass es auf der dritten Zeitachse kaum darstellbar ist."
    - "Die geringe Länge des Holozäns ist einer der Gründe, weshalb die vierte Skala erweitert wurde."
    unsupported:
    - "Das Holozän, die jüngste Epoche, ⟦begann vor etwa 11.700 Jahren mit dem Ende der letzten Eiszeit⟧."
    - "Das Holozän ⟦begann vor dem Pleistozän⟧ und ist zu klein, um auf der dritten Zeitachse deutlich dargestellt zu werden."
- language: de
  chunks:
  - {file: xquad_de/corpus/Harvard_University.md, lines: [1, 3]}
  questions:
  - question: "Wo liegen die Campus der Harvard University?"
    supported:
    - "Der Hauptcampus liegt rund um den Harvard Yard in Cambridge, weitere Standorte befinden sich in Allston und in der Longwood Medical Area."
    - "Die Business School und das Stadion liegen jenseits des Charles River in Allston und sind über eine Fußgängerbrücke mit Cambridge verbunden."
    - "Medizin, Zahnmedizin und Public Health teilen sich ein 8,5 Hektar großes Gelände gut fünf Kilometer südwestlich der Bostoner Innenstadt."
    unsupported:
    - "Der Hauptcampus liegt rund um den Harvard Yard in Cambridge, etwa fünf Kilometer ⟦südwestlich⟧ von Boston."
    - "Die Business School, ⟦die Law School⟧ und das Stadion liegen jenseits des Charles River im Bostoner Viertel Allston."
  - question: "Ist der Hauptcampus der flächenmäßig größte Standort?"
    supported:
    - "Nein, der Campus in Allston ist mit 145 Hektar deutlich größer als der 85 Hektar große Hauptcampus."
    - "Nein, Allston übertrifft ihn um etwa 60 Hektar, während das Gelände in Longwood wesentlich kleiner ist."
    unsupported:
    - "⟦Ja⟧, der Hauptcampus in Cambridge ist mit ⟦145 Hektar größer als⟧ die Standorte in Allston und Longwood."
    - "Nein, der größte Standort ist mit 358 Acker der Campus in ⟦der Longwood Medical and Academic Area⟧."
  - question: "Welche ist die älteste Fakultät von Harvard?"
    supported:
    - "Harvard gliedert sich in elf akademische Einheiten, nämlich zehn Fakultäten und das Radcliffe Institute for Advanced Study."
    - "Zu den Fakultäten der Universität gehören unter anderem die Medical School und die School of Dental Medicine."
    unsupported:
    - "⟦Die älteste Fakultät ist⟧ die Harvard Medical School, die in der Longwood Medical Area liegt."
    - "Harvard gliedert sich in ⟦elf Fakultäten⟧ und das Radcliffe Institute for Advanced Study."
    - "⟦Am ältesten ist das 1636 gegründete Harvard College⟧, das am Harvard Yard in Cambridge ⟦angesiedelt ist⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Huguenot.md, lines: [7, 7]}
  questions:
  - question: "Wie verlief die Assimilation der Hugenotten in Nordamerika?"
    supported:
    - "Die Assimilation verlief rasch, da die Hugenotten häufig Partner außerhalb ihrer französischen Gemeinden heirateten und sich schnell anpassten."
    - "Mit der Zeit gingen die meisten ihrer Gemeinden in größeren protestantischen Glaubensgemeinschaften auf."
    - "Trotz der Anpassung gaben viele Familien ihren Kindern noch bis weit ins 19. Jahrhundert französische Namen."
    unsupported:
    - "Mit der Zeit gingen die meisten ihrer Gemeinden in größeren protestantischen Glaubensgemeinschaften auf, ⟦vor allem bei den Anglikanern und Presbyterianern⟧."
    - "Trotz der Anpassung ⟦sprachen⟧ viele Familien noch bis weit ins 19. Jahrhundert ⟦Französisch mit ihren Kindern⟧."
    - "Die Hugenotten passten sich schnell an, ⟦obwohl sie nur selten⟧ außerhalb ihrer französischen Gemeinden heirateten."
  - question: "Was trugen die Hugenotten zur Wirtschaft der USA bei?"
    supported:
    - "Zur Wirtschaft der USA trugen sie besonders im Handel und im Handwerk bei, und zwar in der späten Kolonialzeit und der jungen Republik."
    - "Ein Beispiel ist E. I. du Pont, der bei Lavoisier studiert hatte und die Eleutherian-Pulvermühlen ins Leben rief."
    unsupported:
    - "Ein Beispiel ist E. I. du Pont, dessen Eleutherian-Pulvermühlen ⟦zum größten Schießpulverhersteller des Landes wurden⟧."
    - "Die Eleutherian-Pulvermühlen wurden beispielsweise von ⟦Lavoisier, einem ehemaligen Studenten du Ponts⟧, gegründet."
  - question: "In welchen Städten Nordamerikas ließen sich die Hugenotten nieder?"
    supported:
    - "In Nordamerika bildeten die Hugenotten französische Gemeinden, die sich später überwiegend mitgliederstärkeren protestantischen Konfessionen anschlossen."
    - "Nachdem sie sich eingegliedert hatten, waren sie in den Vereinigten Staaten vor allem als Kaufleute und Handwerker wirtschaftlich von Bedeutung."
    unsupported:
    - "Die Hugenotten ließen sich ⟦vor allem in New York und Charleston⟧ nieder, wo sie sich schnell anpassten."
    - "Als Kaufleute und Handwerker ⟦zogen sie bevorzugt in die Hafenstädte der Ostküste⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Immune_system.md, lines: [3, 3]}
  questions:
  - question: "Welche Nebenwirkungen haben Glukokortikoide?"
    supported:
    - "Glukokortikoide können unter anderem zentrales Übergewicht, Hyperglykämie und Osteoporose auslösen, weshalb ihr Einsatz genau überwacht werden muss."
    - "Sie sind zwar die wirksamsten Entzündungshemmer, können aber zahlreiche unerwünschte Folgen wie Osteoporose mit sich bringen."
    unsupported:
    - "Glukokortikoide können unter anderem zentrales Übergewicht, ⟦Bluthochdruck⟧ und Osteoporose auslösen, weshalb ihr Einsatz genau überwacht werden muss."
    - "Sie sind die stärksten Entzündungshemmer und führen ⟦zwangsläufig⟧ zu Übergewicht, Hyperglykämie und Osteoporose."
    - "Ihre Nebenwirkungen ⟦entstehen dadurch, dass sie wahllos sich teilende Zellen abtöten⟧."
  - question: "Wie hemmen Zytostatika die Immunreaktion?"
    supported:
    - "Zytostatika hemmen die Immunreaktion, indem sie teilungsaktive Zellen wie aktivierte T-Zellen zerstören."
    - "Da sie nicht gezielt wirken, treffen sie auch andere Zellen, die sich laufend teilen, und verursachen so toxische Nebenwirkungen."
    - "Anders als Ciclosporin, das die Signalübertragung der T-Zellen stört, bringen Zytostatika sich teilende Zellen zum Absterben."
    unsupported:
    - "Zytostatika hemmen die Immunreaktion, indem sie ⟦die Signalübertragungswege⟧ aktivierter T-Zellen ⟦blockieren⟧."
    - "Da sie nicht gezielt wirken, treffen sie auch andere Zellen, die sich laufend teilen, ⟦etwa im Knochenmark und in den Haarwurzeln⟧."
  - question: "Bei welchen Krankheiten wird Methotrexat eingesetzt?"
    supported:
    - "Methotrexat zählt zu den zytotoxischen oder immunsuppressiven Mitteln und wird oft mit niedriger dosierten Entzündungshemmern kombiniert."
    - "Ebenso wie Azathioprin kommt der Wirkstoff häufig zusammen mit entzündungshemmenden Arzneimitteln zur Anwendung."
    - "Wird Methotrexat begleitend gegeben, so werden entzündungshemmende Medikamente häufig in geringerer Dosis verwendet."
    unsupported:
    - "Methotrexat wird ⟦bei rheumatoider Arthritis und Schuppenflechte⟧ eingesetzt, häufig zusammen mit niedrigeren Dosen entzündungshemmender Arzneimittel."
    - "Methotrexat wird ebenso wie Azathioprin ⟦zur Behandlung von Hyperglykämie und Osteoporose⟧ verwendet."
- language: de
  chunks:
  - {file: xquad_de/corpus/Imperialism.md, lines: [7, 7]}
  questions:
  - question: "Wie wollte Hobson den Imperialismus überwinden?"
    supported:
    - "Hobson wollte den Imperialismus durch soziale Reformen im eigenen Land überwinden, die ihm die wirtschaftliche Grundlage nehmen sollten."
    - "Seiner Theorie nach könnte der Staat über Steuern den Konsum auf eine breitere Basis stellen, Wohlstand schaffen und eine friedliche Weltordnung begünstigen."
    - "Er betrachtete den Imperialismus als eine internationale Krankheit, die sich mit innenpolitischen Mitteln heilen lassen könnte."
    unsupported:
    - "Hobson wollte den Imperialismus durch ⟦die Abschaffung des Kapitalismus⟧ überwinden, die ihm die wirtschaftliche Grundlage nehmen sollte."
    - "Hobson ⟦wies nach⟧, dass staatliche Intervention durch Besteuerung den Konsum verbreitert und eine friedliche, multipolare Weltordnung fördert."
  - question: "Waren Hobson, Schumpeter, Veblen und Angell Marxisten?"
    supported:
    - "Nein, die vier waren nicht-marxistische Autoren, die einen großen Teil der Debatte über Kapitalismus, Aristokratie und Imperialismus bestritten."
    - "Nein, sie waren keine Marxisten, und ihre produktivste Phase lag vor dem Ersten Weltkrieg, auch wenn sie danach weiterarbeiteten."
    unsupported:
    - "Nein, sie waren nicht-marxistische Schriftsteller, die ⟦in den Zwischenkriegsjahren⟧ am produktivsten waren."
    - "⟦Ja, als marxistische Theoretiker⟧ untersuchten sie den Imperialismus und seine Auswirkungen auf Europa."
    - "Nein, sie waren keine Marxisten, ⟦beeinflussten mit ihren Schriften aber Lenins Imperialismustheorie⟧."
  - question: "Worin sah Schumpeter die Ursache des Imperialismus?"
    supported:
    - "Joseph Schumpeter, der von 1883 bis 1950 lebte, gehörte zu den prägenden Stimmen in der Diskussion über Kapitalismus und Imperialismus."
    - "Seine Arbeiten flossen zusammen mit denen Hobsons, Veblens und Angells in Überlegungen zum militärisch-politischen Komplex der USA ein."
    unsupported:
    - "Schumpeter ⟦sah die Ursache des Imperialismus in den überkommenen kriegerischen Instinkten der Aristokratie⟧."
    - "⟦Schumpeter⟧ argumentierte, dass der Imperialismus ein wirtschaftliches Fundament habe, das ihm Sozialreformen entziehen könnten."
- language: de
  chunks:
  - {file: xquad_de/corpus/Intergovernmental_Panel_on_Climate_Change.md, lines: [3, 3]}
  questions:
  - question: "Welche Erwärmung sagt die Arbeitsgruppe 1 voraus?"
    supported:
    - "Die Arbeitsgruppe 1 sagt für das 21. Jahrhundert eine Erwärmung um rund 0,3 °C je Jahrzehnt voraus, falls alles weiterläuft wie bisher."
    - "Im Business-as-usual-Szenario ergäbe sich über das ganze Jahrhundert gerechnet ein Anstieg von ungefähr drei Grad."
    unsupported:
    - "Die Arbeitsgruppe 1 sagt für das 21. Jahrhundert eine Erwärmung um rund 0,3 °C je Jahrzehnt voraus, ⟦selbst wenn die Emissionen stark sinken⟧."
    - "Bei einem Business-as-usual-Szenario soll die globale Mitteltemperatur pro Jahrzehnt um ⟦0,3 bis 0,6 °C⟧ ansteigen."
  - question: "Gilt der Einfluss des Menschen auf die Treibhausgase laut der Zusammenfassung als sicher?"
    supported:
    - "Ja, die Autoren sind sich sicher, dass vom Menschen verursachte Emissionen den Gehalt an Treibhausgasen in der Atmosphäre erheblich steigern."
    - "Ja, und nach ihren Berechnungen geht mehr als die Hälfte des verstärkten Treibhauseffekts auf CO2 zurück."
    - "Dieser Einfluss gilt als sicher, ein eindeutiger Nachweis des verstärkten Treibhauseffekts wird aber für mindestens zehn Jahre nicht erwartet."
    unsupported:
    - "Ja, und nach ihren Berechnungen geht ⟦nahezu der gesamte⟧ verstärkte Treibhauseffekt auf CO2 zurück."
    - "Ja, denn der Temperaturanstieg der letzten 100 Jahre ⟦übersteigt deutlich⟧ die natürliche Klimavariabilität."
    - "⟦Nein, die Autoren halten es lediglich für möglich⟧, dass menschliche Emissionen die Konzentration der Treibhausgase erhöhen."
  - question: "Wie stark soll der Meeresspiegel laut dem Bericht steigen?"
    supported:
    - "Für die vergangenen hundert Jahre schätzt der Bericht die Erwärmung der bodennahen Luft auf 0,3 bis 0,6 °C."
    - "Die bisherige Erwärmung deckt sich weitgehend mit den Klimamodellen, liegt aber auch in der Größenordnung natürlicher Schwankungen."
    unsupported:
    - "Laut dem Bericht ⟦soll der Meeresspiegel⟧ bei einem Business-as-usual-Szenario ⟦um etwa sechs Zentimeter pro Jahrzehnt steigen⟧."
    - "Die Arbeitsgruppe schätzt, dass ⟦der Meeresspiegel⟧ im Laufe der letzten 100 Jahre um 0,3 bis 0,6 ⟦Meter⟧ angestiegen ist."
- language: de
  chunks:
  - {file: xquad_de/corpus/Jacksonville_Florida.md, lines: [3, 3]}
  questions:
  - question: "Nach wem ist Jacksonville benannt?"
    supported:
    - "Jacksonville ist nach Andrew Jackson benannt, der als Erster das Florida-Territorium als Militärgouverneur führte und siebter US-Präsident war."
    - "Namensgeber der 1822 gegründeten Stadt ist Andrew Jackson, der siebte Präsident der Vereinigten Staaten."
    unsupported:
    - "Jacksonville ist nach Andrew Jackson benannt, dem ersten Militärgouverneur des Florida-Territoriums, ⟦der die Stadt 1822 selbst gründete⟧."
    - "Namensgeber der Stadt ist Andrew Jackson, der ⟦siebte⟧ Militärgouverneur Floridas und ⟦erste⟧ Präsident der Vereinigten Staaten."
  - question: "Wer lebte vor der Stadtgründung in der Gegend von Jacksonville?"
    supported:
    - "Vor der Stadtgründung lebten dort zunächst die Timucua, und 1564 bestand in dem Gebiet die französische Kolonie Fort Caroline."
    - "In britischer Zeit wuchs eine Siedlung an einer schmalen Stelle des Flusses, die als Rinderfurt diente und Cow Ford hieß."
    - "Mit Fort Caroline unterhielten die Franzosen hier eine der frühesten europäischen Niederlassungen auf dem heutigen US-Festland."
    unsupported:
    - "Mit Fort Caroline unterhielten die Franzosen hier ⟦die erste⟧ europäische Niederlassung auf dem heutigen US-Festland."
    - "Die enge Stelle des Flusses wurde von den ⟦Timucua⟧ Wacca Pilatka und von den Briten Cow Ford genannt."
    - "Vor der Stadtgründung lebten dort die Timucua, ⟦die später durch eingeschleppte Krankheiten ausstarben⟧."
  - question: "Warum trat Spanien Florida an die USA ab?"
    supported:
    - "Florida ging 1821 von Spanien an die Vereinigten Staaten über, ein Jahr bevor Jacksonville gegründet wurde."
    - "Schon im Jahr nach der Übergabe Floridas entstand am St. Johns River eine Stadt, die man nach Andrew Jackson benannte."
    - "Nachdem die USA Florida von Spanien erhalten hatten, war Andrew Jackson der erste Militärgouverneur des Territoriums."
    unsupported:
    - "Spanien trat Florida 1821 an die USA ab, ⟦weil es die Kolonie nicht mehr gegen die Seminolen verteidigen konnte⟧."
    - "Die Vereinigten Staaten erhielten Florida von Spanien, ⟦nachdem Andrew Jackson militärischen Druck ausgeübt hatte⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Kenya.md, lines: [9, 9]}
  questions:
  - question: "Für welche Sportarten ist Kenia bekannt?"
    supported:
    - "Kenia ist vor allem für seine Erfolge im Mittel- und Langstreckenlauf bekannt, von den 800 Metern bis hin zum Marathon."
    - "Neben dem Laufsport werden in dem Land auch Cricket, Fußball, Rugby, Boxen und Rallyesport betrieben."
    - "Bei Olympia und den Commonwealth-Spielen stellt das Land immer wieder Sieger in Laufwettbewerben über unterschiedliche Distanzen."
    unsupported:
    - "Kenia ist vor allem für seine Erfolge im Mittel- und Langstreckenlauf bekannt, ⟦die auf das Training im Hochland zurückgehen⟧."
    - "Das Land bringt bei Olympischen Spielen regelmäßig Sieger hervor, besonders im Laufen ⟦und im Boxen⟧."
  - question: "Dominieren kenianische Läufer noch immer die Langstrecke?"
    supported:
    - "Ja, insbesondere die Kalendjin geben weiterhin den Ton an, auch wenn Marokko und Äthiopien den Vorsprung verringert haben."
    - "Ja, die Vorherrschaft besteht fort, ist durch Rivalen aus zwei anderen Ländern aber schwächer geworden."
    unsupported:
    - "⟦Nein⟧, die Konkurrenz aus Marokko und Äthiopien hat die Vorherrschaft der kenianischen Sportler ⟦beendet⟧."
    - "Ja, insbesondere die ⟦Massai⟧ geben weiterhin den Ton an, auch wenn Marokko und Äthiopien den Vorsprung verringert haben."
  - question: "Wer hat für Kenia die meisten olympischen Medaillen gewonnen?"
    supported:
    - "Zu den bekanntesten Athleten des Landes zählen David Rudisha, Paul Tergat, John Ngugi und Catherine Ndereba."
    - "Catherine Ndereba siegte viermal beim Boston Marathon und wurde zweimal Weltmeisterin."
    unsupported:
    - "⟦Die meisten olympischen Medaillen für Kenia gewann⟧ Catherine Ndereba, die auch vierfache Gewinnerin des Boston Marathon ist."
    - "David Rudisha, der Weltrekordhalter über 800 Meter, ⟦holte 2012 und 2016 olympisches Gold⟧."
    - "Zu den berühmtesten Sportlern Kenias gehört der frühere Marathon-Weltrekordhalter ⟦John Ngugi⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Martin_Luther.md, lines: [3, 3]}
  questions:
  - question: "Was kritisierte Luther 1521 an der Messe?"
    supported:
    - "Luther kritisierte die Vorstellung von der Messe als Opfer und bezeichnete sie als Götzendienst."
    - "Für ihn war die Messe vielmehr eine Gabe, die die gesamte Gemeinde dankbar empfangen sollte."
    - "Mit dieser Kritik ging er über Ablässe und Wallfahrten hinaus und griff Lehren an, die im Kern der kirchlichen Praxis standen."
    unsupported:
    - "Luther kritisierte ⟦von der Wartburg aus⟧ die Vorstellung von der Messe als Opfer und bezeichnete sie als Götzendienst."
    - "Er verurteilte die Idee, dass die Messe ein ⟦Geschenk⟧ sei, und machte stattdessen geltend, dass es sich um ein ⟦Opfer⟧ handle."
    - "An der Messe störte ihn, dass sie als Opfer galt ⟦und in lateinischer Sprache gehalten wurde⟧."
  - question: "Lehnte Luther die Beichte vollständig ab?"
    supported:
    - "Nein, er wandte sich gegen den Beichtzwang, ermunterte aber zur privaten Beichte und Lossprechung."
    - "Nein, er befürwortete die private Beichte, weil nach seiner Überzeugung jeder Christ ein Beichtvater ist."
    unsupported:
    - "⟦Ja⟧, in seinem Aufsatz lehnte er die obligatorische ⟦ebenso wie die private⟧ Beichte und Absolution ab."
    - "Nein, er befürwortete die private Beichte, ⟦sofern sie vor einem geweihten Priester abgelegt wurde⟧."
  - question: "Wie reagierten Mönche und Nonnen auf Luthers Schrift über die Klostergelübde?"
    supported:
    - "In der im November verfassten Schrift sicherte Luther Ordensleuten zu, dass der Bruch ihrer Gelübde keine Sünde sei."
    - "Gelübde waren in seinen Augen ein unzulässiger und zugleich nutzloser Versuch, das Heil zu erlangen."
    unsupported:
    - "⟦Viele Mönche und Nonnen verließen daraufhin ihre Klöster⟧, da Luther ihnen versichert hatte, dass sie ihre Gelübde ohne Sünde brechen könnten."
    - "Die Ordensleute ⟦nahmen die im November verfasste Schrift mit Erleichterung und Danksagung auf⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Newcastle_upon_Tyne.md, lines: [1, 1]}
  questions:
  - question: "Was war die erste Siedlung im heutigen Newcastle?"
    supported:
    - "Die erste belegte Siedlung im heutigen Newcastle war Pons Aelius, das aus einem römischen Kastell und einer Brücke über den Tyne bestand."
    - "Kaiser Hadrian gründete den Ort im 2. Jahrhundert, und die nach seiner Familie benannte Siedlung zählte damals schätzungsweise 2.000 Einwohner."
    unsupported:
    - "Kaiser Hadrian gründete den Ort ⟦im Jahr 122⟧, und die nach seiner Familie benannte Siedlung zählte damals schätzungsweise 2.000 Einwohner."
    - "Die erste urkundliche Siedlung im heutigen Newcastle war die römische Festung ⟦Segedunum⟧ mit einer Brücke über den Tyne."
  - question: "Hat Hadrian Pons Aelius selbst besucht?"
    supported:
    - "Das ist möglich, denn die seltene Ehre der Benennung nach seiner Familie spricht für einen Besuch während seiner Reise durch Großbritannien."
    - "Hadrian könnte vor Ort gewesen sein und dabei den Bau der Brücke angeordnet haben."
    unsupported:
    - "⟦Ja, es ist belegt⟧, dass Hadrian den Ort während seiner Tour durch Großbritannien besuchte und die Errichtung der Brücke veranlasste."
    - "Hadrian könnte vor Ort gewesen sein, worauf ⟦eine an der Brücke gefundene Inschrift⟧ hindeutet."
  - question: "Wozu diente der Hadrianswall?"
    supported:
    - "Der Hadrianswall diente in erster Linie dazu, ungewollte Zuwanderung und Überfälle der Pikten aus dem Norden abzuwehren."
    - "Die 117 Kilometer lange Anlage zog sich quer durch Großbritannien, war aber nicht als Frontlinie für eine große Invasion gedacht."
    - "Zu dem Verteidigungsbau gehörte auf der Rückseite der Vallum, ein großer Graben mit parallel verlaufenden Hügeln."
    unsupported:
    - "Der Hadrianswall diente in erster Linie dazu, Überfälle der Pikten abzuwehren ⟦und Zölle auf den Grenzhandel zu erheben⟧."
    - "Die 117 Kilometer lange Mauer wurde ⟦hauptsächlich als Kampflinie für eine größere Invasion⟧ errichtet."
    - "Der Wall sollte den Einfall der piktischen Stämme aus dem Norden verhindern, ⟦was ihm über Jahrhunderte auch gelang⟧."
  - question: "Kann man in Newcastle noch Reste des Hadrianswalls sehen?"
    supported:
    - "Ja, in einigen Teilen der Stadt sind noch Reste erhalten, vor allem an der West Road."
    - "Ja, und der Verlauf der Mauer lässt sich ostwärts bis zur Festung Segedunum in Wallsend nachvollziehen."
    unsupported:
    - "Reste des Hadrianswalls, ⟦der zum Weltkulturerbe der UNESCO gehört⟧, sind in Teilen Newcastles noch zu sehen, vor allem an der West Road."
    - "Überreste sind noch sichtbar, und der Verlauf der Mauer lässt sich nach ⟦Westen⟧ bis zur römischen Festung Segedunum in Wallsend verfolgen."
- language: de
  chunks:
  - {file: xquad_de/corpus/Nikola_Tesla.md, lines: [1, 1]}
  questions:
  - question: "Wie wurde Tesla nach seinem Tod gewürdigt?"
    supported:
    - "Nach seinem Tod wurde Tesla 1960 dadurch gewürdigt, dass die SI-Einheit der magnetischen Flussdichte seinen Namen erhielt."
    - "Sein Werk war zunächst weitgehend vergessen, doch seit den 1990er Jahren interessiert sich die Öffentlichkeit wieder stärker für ihn."
    - "Siebzehn Jahre nach seinem Tod ehrte ihn die Generalkonferenz für Maß und Gewicht mit der Benennung einer Maßeinheit."
    unsupported:
    - "Nach seinem Tod wurde Tesla 1960 dadurch gewürdigt, dass die SI-Einheit der ⟦elektrischen Feldstärke⟧ seinen Namen erhielt."
    - "Seit den 1990er Jahren interessiert sich die Öffentlichkeit wieder stärker für ihn, ⟦was vor allem Filmen und Büchern zu verdanken ist⟧."
  - question: "Verdiente Tesla mit seinen Patenten Geld?"
    supported:
    - "Ja, seine Patente brachten ihm viel Geld ein, das er größtenteils in eigene, unterschiedlich erfolgreiche Vorhaben steckte."
    - "Ja, er nahm damit eine beachtliche Summe ein und finanzierte daraus seine eigenen Projekte."
    unsupported:
    - "Ja, seine Patente brachten ihm viel Geld ein, das er größtenteils für ⟦das Leben in New Yorker Hotels⟧ ausgab."
    - "Ja, er verdiente einen beträchtlichen Betrag und finanzierte damit eigene Projekte, die ⟦allesamt scheiterten⟧."
    - "⟦Nein, seine Patente brachten ihm kaum etwas ein⟧, obwohl er für seine wissenschaftlichen Leistungen bekannt war."
  - question: "Woran starb Nikola Tesla?"
    supported:
    - "Tesla starb am 7. Januar 1943, und seine Arbeit fand danach zunächst nur noch wenig Beachtung."
    - "Der Wissenschaftler, der lange in verschiedenen New Yorker Hotels gewohnt hatte, starb Anfang 1943."
    unsupported:
    - "Nikola Tesla starb am 7. Januar 1943 ⟦an einer Thrombose der Herzkranzgefäße⟧."
    - "Der Wissenschaftler starb Anfang 1943 ⟦verarmt und allein in seinem New Yorker Hotelzimmer⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Normans.md, lines: [5, 5]}
  questions:
  - question: "Gegen wen kämpften die Normannen im Byzantinischen Reich und in Armenien?"
    supported:
    - "Die Normannen kämpften dort in erster Linie gegen die Seldschuken, außerdem gegen Bulgaren und Petschenegen."
    - "Anfangs ermunterten die Langobarden normannische Söldner zum Kampf gegen Byzanz, doch bald standen diese auf Sizilien selbst in byzantinischen Diensten."
    - "Zwischen 1038 und 1040 zogen sie gemeinsam mit Warägern und Langobarden in den Sizilienfeldzug des Georgios Maniakes."
    unsupported:
    - "Die Normannen kämpften dort in erster Linie gegen die ⟦Petschenegen⟧, außerdem gegen Bulgaren und Seldschuken."
    - "Im sizilianischen Feldzug von 1038 bis 1040 kämpften sie unter Georgios Maniakes ⟦gegen die⟧ Waräger und Langobarden."
  - question: "Stammten die Normannen in griechischen Diensten aus Italien?"
    supported:
    - "Das ist umstritten, doch anscheinend kam nur ein kleiner Teil von ihnen aus dem normannischen Italien."
    - "Ihre Herkunft ist unsicher, zumal man nicht weiß, wie viele der von den Byzantinern Franken genannten Männer überhaupt Normannen waren."
    unsupported:
    - "Nein, ⟦es steht fest, dass keiner⟧ der Normannen im griechischen Dienst aus dem normannischen Teil Italiens stammte."
    - "Das ist umstritten, doch anscheinend kamen ⟦die meisten⟧ von ihnen aus dem normannischen Italien."
    - "Wohl nur wenige kamen von dort, ⟦während die Mehrheit direkt in der Normandie angeworben wurde⟧."
  - question: "Wie endete der sizilianische Feldzug von Georgios Maniakes?"
    supported:
    - "Der sizilianische Feldzug des Georgios Maniakes dauerte von 1038 bis 1040, und auch normannische Söldner waren daran beteiligt."
    - "Auf Sizilien dienten die Normannen den Byzantinern, obwohl sie ursprünglich zum Kampf gegen diese ermutigt worden waren."
    unsupported:
    - "Der Feldzug endete 1040 ⟦mit der Abberufung von Maniakes und dem Verlust der eroberten Gebiete⟧."
    - "Der sizilianische Feldzug endete 1040 ⟦mit einem Sieg⟧ der Normannen, Waräger und Langobarden ⟦über die Seldschuken⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Oxygen.md, lines: [1, 1]}
  questions:
  - question: "Wer hat den Sauerstoff entdeckt?"
    supported:
    - "Sauerstoff wurde unabhängig voneinander von Carl Wilhelm Scheele spätestens 1773 in Uppsala und von Joseph Priestley 1774 in Wiltshire entdeckt."
    - "Obwohl Scheele früher auf das Gas stieß, gilt oft Priestley als Entdecker, da er seine Ergebnisse als Erster publizierte."
    unsupported:
    - "Sauerstoff wurde von Carl Wilhelm Scheele 1773 und von Joseph Priestley 1774 ⟦durch das Erhitzen von Quecksilberoxid⟧ entdeckt."
    - "Häufig wird ⟦Scheele⟧ als Entdecker der Vorzug gegeben, weil seine Arbeit zuerst veröffentlicht wurde."
    - "Joseph Priestley entdeckte den Sauerstoff 1774 in Wiltshire, ⟦wobei er auf Scheeles Arbeiten aufbaute⟧."
  - question: "Woher kommt der Name Oxygenium?"
    supported:
    - "Der Name Oxygenium wurde 1777 von Antoine Lavoisier eingeführt und setzt sich aus den griechischen Wörtern für sauer und Erzeuger zusammen."
    - "Die Bezeichnung beruht auf dem damaligen Irrtum, dass jede Säure Sauerstoff enthalten müsse."
    - "Das griechische oxys bedeutet wörtlich scharf und spielt auf den typischen Geschmack von Säuren an."
    unsupported:
    - "Der Name Oxygenium wurde 1777 von Antoine Lavoisier eingeführt und setzt sich aus den ⟦lateinischen⟧ Wörtern für sauer und Erzeuger zusammen."
    - "Lavoisier wählte den Namen, weil ⟦seine Experimente bewiesen hatten⟧, dass alle Säuren Sauerstoff benötigen."
  - question: "Wofür wird der größte Teil des industriell erzeugten Sauerstoffs verbraucht?"
    supported:
    - "Sauerstoff wird unter anderem bei der Herstellung von Stahl, Kunststoffen und Textilien sowie beim Schweißen und Schneiden von Metallen gebraucht."
    - "Weitere gängige Einsatzgebiete sind Raketentreibstoff, die Sauerstofftherapie und die Lebenserhaltung in Flugzeugen und U-Booten."
    - "Sauerstoff kommt in Industrie, Medizin und Raumfahrt zum Einsatz und wird auch beim Tauchen verwendet."
    unsupported:
    - "⟦Der größte Teil⟧ des industriell erzeugten Sauerstoffs wird für die Produktion von Stahl verbraucht."
    - "Nach der Stahlproduktion ⟦ist die Sauerstofftherapie der zweitgrößte Abnehmer⟧, gefolgt von Raumfahrt und Tauchen."
  - question: "Trug Lavoisier zum Niedergang der Phlogiston-Theorie bei?"
    supported:
    - "Ja, seine Versuche mit Sauerstoff halfen, die damals verbreitete Theorie in Misskredit zu bringen."
    - "Ja, diese Lehre über Verbrennung und Korrosion verlor auch durch seine Experimente an Glaubwürdigkeit."
    unsupported:
    - "Lavoisiers Experimente mit Sauerstoff trugen dazu bei, die ⟦von Priestley begründete⟧ Phlogiston-Theorie über Verbrennung und Korrosion zu diskreditieren."
    - "Lavoisier brachte die damals populäre Theorie in Misskredit, ⟦indem er zeigte, dass Metalle bei der Verbrennung an Gewicht zunehmen⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Packet_switching.md, lines: [3, 3]}
  questions:
  - question: "Worin unterscheiden sich Datagrammsystem und virtuelles Rufsystem?"
    supported:
    - "Im Datagrammsystem sind die Hosts für die korrekte Übertragung der Pakete zuständig, während im virtuellen Rufsystem das Netzwerk die richtige Reihenfolge sicherstellt."
    - "Das virtuelle Rufsystem kommt mit einer schlichteren Host-Schnittstelle aus, weil das Netz selbst die geordnete Zustellung übernimmt."
    - "Die beiden Ansätze verteilen die Aufgaben unterschiedlich zwischen den Rechnern am Rand und dem Kern des Netzes."
    unsupported:
    - "Im Datagrammsystem garantiert ⟦das Netzwerk⟧ die ordnungsgemäße Übertragung, während im virtuellen Rufsystem ⟦die Hosts⟧ die Verantwortung tragen."
    - "Das virtuelle Rufsystem kommt mit einer schlichteren Host-Schnittstelle aus, ⟦ist wegen des Verbindungsaufbaus aber langsamer⟧."
  - question: "Ist X.25 ein Datagrammprotokoll?"
    supported:
    - "Nein, X.25 nutzt das virtuelle Rufsystem, bei dem die Daten in der richtigen Abfolge beim Host ankommen."
    - "Nein, ein Beispiel für ein Datagrammprotokoll ist UDP, wohingegen das 1973 eingeführte X.25 zum anderen Netzwerktyp gehört."
    unsupported:
    - "⟦Ja, X.25 ist ebenso wie UDP ein Datagrammprotokoll⟧, bei dem die Hosts die Verantwortung für die Pakete tragen."
    - "Nein, das ⟦1969⟧ eingeführte X.25 nutzt das virtuelle Rufsystem, in dem das Netzwerk eine sequenzielle Übermittlung garantiert."
    - "Nein, X.25 verwendet ⟦genau wie TCP⟧ das virtuelle Rufsystem mit garantierter Reihenfolge der Daten."
  - question: "Wer entwickelte das ARPANET?"
    supported:
    - "Das ARPANET ging 1969 in Betrieb, im selben Jahr wie das Netz SITA HLN."
    - "Es gehört in die Zeit vor X.25, in der rund zwanzig unterschiedliche Netzwerktechnologien entstanden."
    unsupported:
    - "Das ARPANET wurde ⟦im Auftrag des US-Verteidigungsministeriums entwickelt⟧ und 1969 in Betrieb genommen."
    - "Das ARPANET wurde ⟦von SITA entwickelt⟧ und im Jahr 1969 in Betrieb genommen."
- language: de
  chunks:
  - {file: xquad_de/corpus/Pharmacy.md, lines: [1, 1]}
  questions:
  - question: "Wie hat sich die Rolle der Apothekentechniker in Großbritannien verändert?"
    supported:
    - "Die Rolle der Apothekentechniker hat sich erweitert, denn sie verantworten inzwischen die Verwaltung der Apothekenabteilung und von Fachbereichen der Apothekenpraxis."
    - "Dadurch werden die Apotheker entlastet und können sich stärker der Medikationsberatung, den Patienten und der Forschung widmen."
    unsupported:
    - "Die Rolle der Apothekentechniker hat sich ⟦wegen des Mangels an Apothekern⟧ erweitert, sodass sie inzwischen die Apothekenabteilung verwalten."
    - "⟦Apothekentechniker⟧ können sich heute als Medikationsberater spezialisieren und mehr Zeit mit Patienten und in der Forschung verbringen."
  - question: "Werden Apothekentechniker im Krankenhaus immer direkt von einem Apotheker beaufsichtigt?"
    supported:
    - "Nein, in britischen Krankenhausapotheken übernehmen oft leitende Apothekentechniker die Aufsicht und Führung."
    - "Nein, sie gelten als Angehörige eines Gesundheitsberufes und sind dort vielfach nicht unmittelbar einem Apotheker unterstellt."
    unsupported:
    - "Nein, in britischen Krankenhausapotheken arbeiten sie ⟦grundsätzlich ohne jede Aufsicht⟧ und gelten als Angehörige eines Gesundheitsberufes."
    - "⟦Ja, in einer Krankenhausapotheke müssen sie stets⟧ unter der direkten Aufsicht eines Apothekers arbeiten."
    - "Nein, sie werden häufig von leitenden Apothekentechnikern geführt, ⟦die mindestens fünf Jahre Berufserfahrung haben⟧."
  - question: "Wie lange dauert die Ausbildung zum Apothekentechniker in Großbritannien?"
    supported:
    - "Wer die Qualifikation erworben hat, ist verpflichtet, sich beim General Pharmaceutical Council eintragen zu lassen."
    - "Das GPhC regelt in Großbritannien die Berufsausübung sowohl der Apotheker als auch der Apothekentechniker."
    - "Auf den Abschluss der Qualifikation folgt die vorgeschriebene Aufnahme in das Register des zuständigen Leitungsgremiums."
    unsupported:
    - "Die Ausbildung ⟦dauert in der Regel zwei Jahre⟧, danach muss man sich beim General Pharmaceutical Council registrieren lassen."
    - "Nach der Qualifikation ⟦steht es Apothekentechnikern frei⟧, sich im Register des GPhC als Fachmann eintragen zu lassen."
- language: de
  chunks:
  - {file: xquad_de/corpus/Rhine.md, lines: [5, 7]}
  questions:
  - question: "Wohin floss der Rhein während der letzten Eiszeit?"
    supported:
    - "Während der letzten Eiszeit floss der Niederrhein westwärts durch die Niederlande und dann über das Gebiet des Ärmelkanals bis in den Atlantik."
    - "Weil das Meer 120 Meter tiefer stand als heute, lagen der Ärmelkanal und weite Teile der Nordsee damals trocken."
    unsupported:
    - "Während der letzten Eiszeit floss der Niederrhein westwärts durch die Niederlande, ⟦nahm die Themse und die Seine auf⟧ und mündete in den Atlantik."
    - "Weil das Meer 120 Meter tiefer stand als heute, lagen der Ärmelkanal und ⟦die gesamte⟧ Nordsee damals trocken."
    - "Der Niederrhein erstreckte sich damals nach Südwesten, durch den ⟦Irischen Kanal⟧ und schließlich bis zum Atlantik."
  - question: "Was geschah, als sich Nordwesteuropa wieder erwärmte?"
    supported:
    - "Als vor etwa 22.000 Jahren die Erwärmung einsetzte, tauten Böden und Alpengletscher auf, und ein großer Teil des Wassers floss dem Rhein zu."
    - "Mit dem Rückgang des Eises stieg das Meer an, sodass Nordsee und Ärmelkanal erneut unter Wasser gerieten."
    - "Um 13.000 BP breitete sich offener Wald aus, und rund 4.000 Jahre später war ganz Europa bewaldet."
    unsupported:
    - "Die rasche Erwärmung führte dazu, dass Europa schon ⟦13.000 BP⟧ vollständig bewaldet war."
    - "Mit dem Rückgang des Eises stieg das Meer an, ⟦sodass die Menschen ihre Siedlungen im Gebiet der Nordsee aufgeben mussten⟧."
  - question: "Wie kalt war es in Nordwesteuropa während der letzten Eiszeit?"
    supported:
    - "Nordwesteuropa erlebte zwei besonders kalte Abschnitte, die um 70.000 BP und etwa 29.000 bis 24.000 BP ihren Höhepunkt hatten."
    - "Die zweite dieser Kältephasen ging dem weltweiten Maximum der letzten Eiszeit kurz voraus."
    - "Es war so kalt, dass der Untergrund gefroren war und erst mit der langsamen Erwärmung vor 22.000 Jahren zu tauen begann."
    unsupported:
    - "In den beiden sehr kalten Phasen ⟦lagen die Temperaturen etwa zehn bis fünfzehn Grad unter den heutigen⟧."
    - "⟦Am kältesten⟧ war es in Nordwesteuropa ⟦am Ende des Pleistozäns um 11.600 BP⟧."
- language: de
  chunks:
  - {file: xquad_de/corpus/Scottish_Parliament.md, lines: [9, 9]}
  questions:
  - question: "Wer darf für das schottische Parlament kandidieren?"
    supported:
    - "Für das schottische Parlament darf kandidieren, wer über 18 ist und etwa die britische, die irische oder eine Commonwealth-Staatsbürgerschaft besitzt."
    - "Auch EU-Bürger kommen infrage, vorausgesetzt, sie wohnen im Vereinigten Königreich."
    - "Die Voraussetzungen gehen auf zwei Gesetze von 1975 und 1981 zurück und betreffen unter anderem Alter und Staatsangehörigkeit."
    unsupported:
    - "Auch EU-Bürger kommen infrage, vorausgesetzt, sie wohnen ⟦seit mindestens fünf Jahren⟧ im Vereinigten Königreich."
    - "Kandidaten müssen über 18 Jahre alt sein, eine zulässige Staatsbürgerschaft besitzen ⟦und ihren Wohnsitz in Schottland haben⟧."
    - "Die Voraussetzungen wurden mit dem ⟦Scotland Act 1998⟧ und dem British Nationality Act 1981 eingeführt."
  - question: "Dürfen Polizisten Abgeordnete im schottischen Parlament sein?"
    supported:
    - "Nein, Angehörige der Polizei dürfen ebenso wie Soldaten kein Mandat im schottischen Parlament ausüben."
    - "Nein, sie sind ausgeschlossen, und dasselbe gilt für Beamte und Abgeordnete ausländischer Parlamente."
    unsupported:
    - "Nein, Angehörige der Polizei sind ausgeschlossen, ⟦damit die politische Neutralität der Sicherheitskräfte gewahrt bleibt⟧."
    - "⟦Ja, anders als⟧ Mitglieder der Streitkräfte ⟦dürfen Mitglieder der Polizei⟧ im schottischen Parlament sitzen."
  - question: "Ab welchem Alter darf man das schottische Parlament wählen?"
    supported:
    - "Wer selbst Mitglied des schottischen Parlaments werden möchte, muss über 18 Jahre alt sein."
    - "Für Kandidaten gelten wie beim Unterhaus mehrere Bedingungen, zu denen auch ein Mindestalter gehört."
    unsupported:
    - "Um das schottische Parlament ⟦wählen zu dürfen⟧, muss man über 18 Jahre alt sein."
    - "⟦Wählen darf man bereits ab 16 Jahren⟧, während Mitglieder des Parlaments über 18 sein müssen."
- language: de
  chunks:
  - {file: xquad_de/corpus/Sky_United_Kingdom.md, lines: [5, 5]}
  questions:
  - question: "Was kündigte BSkyB im Februar 2007 an?"
    supported:
    - "BSkyB kündigte am 8. Februar 2007 an, anstelle seiner drei kostenlosen digital-terrestrischen Sender vier Bezahlsender anbieten zu wollen."
    - "Die geplanten Kanäle sollten Filme, Unterhaltung, Nachrichten und Sport zeigen, darunter auch Spiele der Premier League."
    - "Die Pläne für Abokanäle wurden an dem Tag bekannt, an dem aus NTL Virgin Media wurde."
    unsupported:
    - "BSkyB kündigte am 8. Februar 2007 an, anstelle seiner ⟦vier⟧ kostenlosen digital-terrestrischen Sender ⟦drei⟧ Bezahlsender anbieten zu wollen."
    - "BSkyB kündigte vier Abonnementkanäle an, ⟦um dem Start von Setanta Sports etwas entgegenzusetzen⟧."
    - "Die Ankündigung erfolgte ⟦am selben Tag wie⟧ die Bestätigung von Setanta Sports, im März als Bezahldienst zu starten."
  - question: "Zweifeln Branchenkenner an den Plänen von BSkyB?"
    supported:
    - "Ja, Branchenkenner rechnen damit, dass BSkyB das Vorhaben fallen lassen muss, weil Werbeeinnahmen wegbrechen könnten."
    - "Ja, in der Branche erwartet man, dass es nicht zum geplanten Rückzug der Sender aus Freeview kommt."
    unsupported:
    - "Ja, Branchenkenner rechnen damit, dass BSkyB das Vorhaben fallen lassen muss, weil ⟦die Aufsichtsbehörde Einwände hat⟧."
    - "⟦Nein⟧, Branchenkenner gehen davon aus, dass BSkyB durch den Rückzug aus Freeview ⟦höhere Werbeeinnahmen erzielen⟧ wird."
  - question: "Wie viel sollte das Abonnement der neuen Kanäle kosten?"
    supported:
    - "Geplant waren vier kostenpflichtige Kanäle, deren Inhalte aus dem bestehenden Angebot von BSkyB stammen sollten."
    - "Auch Setanta Sports wollte im März mit einem Bezahlangebot auf der digital-terrestrischen Plattform beginnen."
    unsupported:
    - "Das Abonnement der vier neuen Kanäle sollte ⟦rund zehn Pfund im Monat⟧ kosten und Sport, Filme und Nachrichten umfassen."
    - "Die neuen Kanäle sollten ⟦günstiger sein als der Bezahldienst von Setanta Sports⟧, der im März starten würde."
- language: de
  chunks:
  - {file: xquad_de/corpus/Steam_engine.md, lines: [3, 3]}
  questions:
  - question: "Wozu dient der Dampfmaschinen-Indikator?"
    supported:
    - "Der Dampfmaschinen-Indikator dient dazu, den Druckverlauf im Zylinder auf Papier festzuhalten, sodass sich Störungen erkennen und die Leistung berechnen lassen."
    - "Er ist das hilfreichste Instrument, um die Leistung einer Dampfmaschine zu untersuchen, und gehörte für Ingenieure, Mechaniker und Versicherungsprüfer zum Alltag."
    - "Aus seinen Aufzeichnungen lässt sich ermitteln, wie viele Pferdestärken eine Maschine entwickelt."
    unsupported:
    - "Der Dampfmaschinen-Indikator dient dazu, den Druckverlauf im ⟦Kessel⟧ auf Papier festzuhalten, sodass sich Störungen erkennen und die Leistung berechnen lassen."
    - "Er zeichnet den Druck im Zylinder auf und wurde von Versicherungsinspektoren routinemäßig eingesetzt, ⟦weil dies gesetzlich vorgeschrieben war⟧."
  - question: "Lässt sich der Indikator auch bei Verbrennungsmotoren einsetzen?"
    supported:
    - "Ja, das Gerät ist nicht auf Dampfmaschinen beschränkt, sondern eignet sich ebenso für Verbrennungsmotoren."
    - "Ja, der Indikator, der den Zylinderdruck über den Arbeitszyklus aufzeichnet, ist auch bei solchen Motoren verwendbar."
    unsupported:
    - "Ja, das Gerät eignet sich auch für Verbrennungsmotoren, ⟦allerdings nur bei niedrigen Drehzahlen⟧."
    - "⟦Nein⟧, der Indikator kann ⟦ausschließlich⟧ zur Analyse der Leistung von Dampfmaschinen verwendet werden."
  - question: "Wer erfand den allerersten Dampfmaschinen-Indikator?"
    supported:
    - "Frühe Ausführungen des Indikators wurden schon ab 1851 benutzt, also elf Jahre vor der Vorstellung des erfolgreichsten Modells."
    - "Das erfolgreichste Modell konstruierte Charles Richard für Charles Porter, und es wurde 1862 in London gezeigt."
    unsupported:
    - "Den ⟦allerersten⟧ Dampfmaschinen-Indikator entwickelte Charles Richard für Charles Porter, den Erfinder von Hochgeschwindigkeitsmaschinen."
    - "Das erfolgreichste Modell konstruierte ⟦Charles Porter für Charles Richard⟧, und es wurde 1862 in London gezeigt."
    - "⟦Der erste Indikator geht auf James Watt zurück⟧, und frühe Versionen waren ab 1851 in Gebrauch."
- language: de
  chunks:
  - {file: xquad_de/corpus/Victoria_and_Albert_Museum.md, lines: [1, 1]}
  questions:
  - question: "Wie entstand das Victoria and Albert Museum?"
    supported:
    - "Das Victoria and Albert Museum ging aus der Great Exhibition von 1851 hervor, die sein erster Direktor Henry Cole mitgeplant hatte."
    - "Es öffnete im Mai 1852 im Marlborough House und zog schon wenige Monate später ins Somerset House um."
    - "Den Grundstock der Sammlung, die anfangs angewandte Kunst und Wissenschaft umfasste, bildeten angekaufte Ausstellungsstücke."
    unsupported:
    - "Das Victoria and Albert Museum ging aus der Great Exhibition von 1851 hervor ⟦und wurde aus deren Gewinnen finanziert⟧."
    - "Es öffnete im Mai 1852 im ⟦Somerset House⟧ und zog schon wenige Monate später ins ⟦Marlborough House⟧ um."
  - question: "Wurde Gottfried Sempers Entwurf für das Museum umgesetzt?"
    supported:
    - "Nein, der Handelsrat verwarf den Entwurf von 1855, weil er ihm zu kostspielig war."
    - "Nein, obwohl Henry Cole den deutschen Architekten selbst um den Plan gebeten hatte, scheiterte dieser an den Kosten."
    unsupported:
    - "Nein, der Entwurf von 1855 wurde von ⟦Henry Cole⟧ wegen zu hoher Kosten abgelehnt."
    - "⟦Ja, nach Sempers Entwurf⟧ wurde das Brompton Park House um die 1857 eröffneten Erfrischungsräume erweitert."
  - question: "Wann erhielt das Museum seinen heutigen Namen?"
    supported:
    - "Das Haus war zuerst als Museum für Design und Kunsthandwerk bekannt und hieß später South Kensington Museum."
    - "Schon im Februar 1854 sprach man darüber, das Museum an seinen jetzigen Standort zu verlegen."
    unsupported:
    - "Seinen heutigen Namen erhielt das Museum ⟦1899 bei der Grundsteinlegung durch Königin Victoria⟧, nachdem es zuvor South Kensington Museum geheißen hatte."
    - "Das Museum wurde im Februar 1854 in ⟦Victoria and Albert Museum⟧ umbenannt, als über die Verlegung an den heutigen Standort diskutiert wurde."
  - question: "War das Museum das erste mit Erfrischungsräumen?"
    supported:
    - "Ja, mit den 1857 eröffneten Räumen bot es als weltweit erstes Museum eine solche Einrichtung an."
    - "Ja, kein anderes Museum hatte so etwas, bevor das Brompton Park House um diese Räume erweitert wurde."
    unsupported:
    - "Das Museum war das erste der Welt mit Erfrischungsräumen, die 1857 ⟦auf Wunsch von Cole⟧ in einer Erweiterung des Brompton Park House eröffnet wurden."
    - "Als weltweit erstes Museum bot es seinen Besuchern Erfrischungsräume, die 1857 in einem Anbau des ⟦Marlborough House⟧ eröffnet wurden."
- language: de
  chunks:
  - {file: xquad_de/corpus/Warsaw.md, lines: [3, 5]}
  questions:
  - question: "Welche Erfolge hat Polonia Warschau erzielt?"
    supported:
    - "Polonia Warschau wurde 1946 und 2000 Meister und gewann außerdem zweimal den Pokal."
    - "Obwohl der Verein wesentlich weniger Fans hat als sein Lokalrivale, holte er im Jahr 2000 den Titel in der Ekstraklasa."
    unsupported:
    - "Polonia Warschau wurde 1946 und 2000 Meister und gewann ⟦in denselben Jahren⟧ auch den Pokal."
    - "Obwohl der Verein wesentlich weniger Fans hat als ⟦Legia Warschau⟧, holte er im Jahr 2000 den Titel in der Ekstraklasa."
  - question: "Musste Polonia 2013 aus sportlichen Gründen absteigen?"
    supported:
    - "Nein, der Klub verlor seinen Platz in der höchsten Spielklasse wegen seiner desolaten Finanzlage."
    - "Nein, ausschlaggebend waren schwere Geldprobleme, und inzwischen tritt die Mannschaft in der untersten Profiliga des polnischen Verbandes an."
    unsupported:
    - "Nein, der Klub wurde wegen seiner katastrophalen Finanzen ausgeschlossen, ⟦nachdem der Eigentümer die Gehälter nicht mehr gezahlt hatte⟧."
    - "⟦Ja⟧, Polonia wurde 2013 wegen seiner katastrophalen ⟦sportlichen⟧ Situation aus der Spitzengruppe des Landes verwiesen."
  - question: "Wie setzte sich die Bevölkerung Warschaus um 1900 religiös zusammen?"
    supported:
    - "Im Jahr 1901 war gut die Hälfte der rund 712.000 Einwohner katholisch und etwas mehr als ein Drittel jüdisch."
    - "Kleinere Gruppen bildeten laut der Volkszählung die griechisch-orthodoxen Christen mit 5 Prozent und die Protestanten mit 2,8 Prozent."
    - "Bis 1909 stieg der jüdische Anteil leicht auf 36,9 Prozent, während jener der Protestanten auf 2,4 Prozent zurückging."
    - "Die religiöse Vielfalt ließ überall in der Stadt Hunderte Gotteshäuser entstehen, von denen die meisten nach dem Aufstand von 1944 zerstört wurden."
    unsupported:
    - "Laut der Volkszählung von 1901 waren 56,2 Prozent der Einwohner Katholiken, 35,7 Prozent Juden und 5 Prozent ⟦Protestanten⟧."
    - "Bis 1909 stieg der jüdische Anteil auf 36,9 Prozent, ⟦womit Warschau die größte jüdische Gemeinde Europas besaß⟧."
    - "Die religiöse Vielfalt ließ Hunderte Gotteshäuser entstehen, von denen die meisten ⟦von den kommunistischen Behörden⟧ zerstört wurden."
  - question: "War Warschau schon immer eine multikulturelle Stadt?"
    supported:
    - "Ja, Warschau war seit jeher multikulturell, und 1901 lebten dort Katholiken, Juden, Orthodoxe und Protestanten."
    - "Ja, die Stadt war in ihrer ganzen Geschichte von verschiedenen Kulturen geprägt."
    unsupported:
    - "Warschau war während seiner gesamten Existenz eine multikulturelle Stadt, ⟦weil es an wichtigen Handelswegen lag und Einwanderer aus ganz Europa anzog⟧."
    - "Warschau war seit jeher multikulturell, wobei die ⟦Juden⟧ laut der Volkszählung von 1901 die größte Religionsgemeinschaft der Stadt bildeten."
