# Model-written and model-labelled.
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/AutoScaling.md, lines: [5, 8]}
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/AutoScaling.md, lines: [10, 14]}
  questions:
  - question: "How does DynamoDB auto scaling work?"
    supported:
    - "It follows your real traffic, adding provisioned capacity when requests surge and taking it away again when things calm down, so you aren't billed for capacity that sits idle."
    - "You define a policy that says whether reads, writes or both are scaled, sets a floor and a ceiling for capacity, and names the utilization to aim for."
    - "A target tracking algorithm moves throughput up or down to keep usage close to your target."
    unsupported:
    - "It follows your real traffic, adding provisioned capacity when requests surge and taking it away again when things calm down, ⟦although it scales down at most four times a day⟧."
    - "The service ⟦watches CloudWatch alarms and⟧ adjusts the provisioned throughput of a table or global secondary index on your behalf."
    - "When the workload decreases, Application Auto Scaling decreases the ⟦target utilization⟧ so that you don't pay for unused provisioned capacity."
  - question: "Which target utilization can I set?"
    supported:
    - "20 to 90 percent"
    - "You can pick any target from 20% to 90%, and that range applies to reads as well as writes."
    - "A target of 95 percent is not possible."
    unsupported:
    - "You can pick any target from 20% to 90%, ⟦and 70% is the default for reads as well as writes⟧."
    - "⟦10⟧ to 90 percent"
  - question: "Do I have to turn auto scaling on myself when I create a table in the console?"
    supported:
    - "No, tables created in the AWS Management Console have it switched on from the start, and you can change the settings whenever you like."
    - "It is also enabled by default for a global secondary index that you create in the console."
    unsupported:
    - "No, it is enabled by default for tables created in the console ⟦or with the AWS CLI⟧."
    - "⟦Yes, it stays off until you enable it⟧, but you can modify your auto scaling settings at any time."
    - "You can modify your auto scaling settings at any time ⟦on the table's Capacity tab⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/DAX.create-cluster.console.create-cluster.md, lines: [21, 26]}
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/DAX.create-cluster.console.create-cluster.md, lines: [42, 47]}
  questions:
  - question: "How many nodes should my DAX cluster have?"
    supported:
    - "For production, run three or more nodes spread over different Availability Zones, since smaller clusters can't tolerate faults and are meant only for development or testing."
    - "A cluster tops out at ten nodes, one primary plus nine read replicas."
    - "At least three for production"
    unsupported:
    - "For production, run three or more nodes spread over different ⟦Regions⟧, since smaller clusters can't tolerate faults and are meant only for development or testing."
    - "A cluster consists of one primary node and up to ⟦ten⟧ read replicas."
    - "Three nodes make the cluster fault-tolerant⟦, because a replica is promoted automatically within seconds if the primary fails⟧."
  - question: "Is a two-node cluster fault-tolerant?"
    supported:
    - "No"
    - "No, a hardware or software error can take it offline or wipe what it has cached."
    - "Two nodes are fine for a test workload, but fault tolerance starts at three."
    unsupported:
    - "⟦Yes⟧"
    - "No, a hardware or software error can take it offline or wipe what it has cached ⟦along with the items in the underlying table⟧."
  - question: "What happens after I launch the cluster?"
    supported:
    - "It shows up on the Clusters screen as Creating and switches to Available once it is ready, which takes several minutes."
    - "Your DAX cluster is first listed with a status of Creating."
    unsupported:
    - "It shows up on the Clusters screen as Creating and switches to Available once it is ready, ⟦at which point hourly billing begins⟧."
    - "When the cluster is ready, its status changes to ⟦Active⟧."
    - "⟦You get an endpoint address that your application uses to connect.⟧"
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/EMRforDynamoDB.PerformanceTuning.Mappers.md, lines: [12, 18]}
  questions:
  - question: "How can I get more mappers?"
    supported:
    - "There are three ways: use bigger nodes, add more nodes, or raise the Hadoop setting mapred.tasktracker.map.tasks.maximum."
    - "Moving from m1.large to m1.xlarge takes you from three mappers per node to eight, so each node gains five."
    - "You can resize the cluster in the AWS Management Console, though a restart may be needed before the change applies."
    - "Increase the number of nodes in your cluster."
    unsupported:
    - "Moving from m1.large to m1.xlarge takes you from three mappers per node to eight⟦, and it roughly doubles the hourly price⟧."
    - "You can resize the cluster in the AWS Management Console, and a restart is ⟦never⟧ needed before the change applies."
    - "There are three ways: use bigger nodes, add more nodes, or raise the ⟦Hive⟧ parameter mapred.tasktracker.map.tasks.maximum."
    - "Add more nodes to the cluster⟦, ideally Spot Instances⟧."
  - question: "How many mappers do six m1.xlarge nodes give me?"
    supported:
    - "48 mappers"
    - "Six of those nodes give you 48, twice as many as a three-node cluster has."
    unsupported:
    - "⟦24⟧ mappers"
    - "With six m1.xlarge nodes you have ⟦18 mappers, three⟧ per node."
  - question: "Is there a catch with mapred.tasktracker.map.tasks.maximum?"
    supported:
    - "Yes, while it gives you extra mappers on the same hardware, too high a value can exhaust the nodes' memory, and you can't change it interactively at the prompt."
    - "The cluster nodes can run out of memory if you set the value too high."
    unsupported:
    - "Yes, while it gives you extra mappers on the same hardware, too high a value can exhaust the nodes' memory, ⟦so keep it at no more than one mapper per CPU core⟧."
    - "It is a Hadoop parameter, which you ⟦can⟧ modify interactively from the command prompt."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/Scan.md, lines: [20, 28]}
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/Scan.md, lines: [42, 48]}
  questions:
  - question: "Does a filter expression make my scan use less read capacity?"
    supported:
    - "No, the filter only runs once the scan has finished, so the capacity consumed is identical with or without it."
    - "Filtering just decides which results reach you and throws the rest away."
    - "Both the 1 MB cap and the Limit parameter take effect before any filtering happens."
    unsupported:
    - "⟦Yes, the filter is applied before the Scan reads the items, so it consumes less read capacity.⟧"
    - "No, the capacity consumed is identical with or without a filter, ⟦so use a Query on an index if you want to save money⟧."
    - "A Scan can retrieve a maximum of 1 MB of data, and this limit applies ⟦after⟧ the filter expression is evaluated."
  - question: "What do I get back with Limit 6 and a filter?"
    supported:
    - "Six items or fewer"
    - "DynamoDB takes the first six items, drops those that fail the filter and hands you the remainder, which may be fewer than six."
    - "Without the filter, the result would contain the first six items from the table."
    unsupported:
    - "⟦Exactly⟧ six items"
    - "DynamoDB takes the first six items, drops those that fail the filter and hands you the remainder⟦, together with a LastEvaluatedKey for fetching the next page⟧."
  - question: "Which attributes can I filter on in a scan?"
    supported:
    - "Any attribute will do, even the partition key and the sort key."
    - "Key attributes are not off limits in a Scan filter."
    unsupported:
    - "You can specify any attributes in a filter expression ⟦except⟧ partition key and sort key attributes."
    - "Any attribute will do⟦, but reserved words need a placeholder name⟧."
    - "⟦Unlike with Query,⟧ you can filter on the partition key and the sort key."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/volume_limits.md, lines: [14, 22]}
  - {file: aws_docs/corpus/amazon-ec2-user-guide/volume_limits.md, lines: [26, 29]}
  questions:
  - question: "How many EBS volumes can I attach to an inf1 instance?"
    supported:
    - "It depends on the size: the xlarge and 2xlarge take 26, the 6xlarge takes 23, and the 24xlarge only 11."
    - "The inf1.24xlarge has the lowest limit of the listed inf1 sizes, at 11 EBS volumes."
    - "Up to 26 on an inf1.2xlarge"
    unsupported:
    - "It depends on the size: the xlarge and 2xlarge take 26, the 6xlarge takes 23, and the 24xlarge only ⟦19⟧."
    - "The inf1.24xlarge is limited to 11 EBS volumes ⟦because its Inferentia chips occupy the other slots⟧."
    - "Up to ⟦23⟧ on an inf1.2xlarge"
  - question: "Can my older u-9tb1.metal have more than 14 volumes?"
    supported:
    - "Yes, if it was launched before March 12, 2020, your account team can upgrade it free of charge so that it takes more than 14."
    - "Instances of this type launched after March 12, 2020 support a maximum of 19 EBS volumes."
    unsupported:
    - "Yes, if it was launched before March 12, 2020, your account team can upgrade it free of charge⟦, which requires a short maintenance window⟧."
    - "Instances of this type launched after March 12, 2020 support a maximum of ⟦31⟧ EBS volumes."
  - question: "My Linux instance with lots of volumes won't boot. What now?"
    supported:
    - "Stop it, take off every volume that isn't needed for booting, and attach those again once the instance is up."
    - "Going past 40 volumes, counting root, instance store and EBS volumes together, can break the boot and is only supported on a best-effort basis."
    - "The root volume counts toward the 40."
    unsupported:
    - "Stop it, ⟦take a snapshot of the root volume,⟧ detach everything that isn't needed for booting, and attach those volumes again once the instance is up."
    - "Attaching more than 40 volumes can cause boot failures, and this number ⟦excludes⟧ the root volume."
    - "⟦Check /etc/fstab for entries without the nofail option.⟧"
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/launch-more-like-this.md, lines: [9, 28]}
  questions:
  - question: "Which settings are taken over from the existing instance?"
    supported:
    - "The wizard carries over the AMI, instance type and network location, along with the security groups and any IAM role, tags and user data."
    - "Operational settings such as shutdown behavior, termination protection, CloudWatch monitoring and EBS optimization come along too."
    - "If the instance is in a placement group, that is copied as well."
    unsupported:
    - "The wizard carries over the AMI, instance type⟦, key pair⟧ and network location, along with the security groups and any IAM role, tags and user data."
    - "The AMI ID, the instance type, the ⟦number of network interfaces⟧ and the security groups are copied into the launch wizard."
    - "User data is copied if you specified any⟦, and it runs as root on the first boot⟧."
  - question: "Is the storage configuration copied?"
    supported:
    - "No, storage falls back to the defaults, which depend on the AMI and the instance type."
    - "Two things are left out, storage and the number of network interfaces, so by default the new instance has just eth0."
    - "No, it isn't."
    unsupported:
    - "⟦Yes, the storage configuration is copied from the selected instance into the launch wizard.⟧"
    - "No, storage falls back to the defaults, which ⟦means a single 8 GiB gp2 root volume⟧."
    - "⟦Yes, it is.⟧"
  - question: "Will the new instance get a public IP?"
    supported:
    - "It will if the original has a public IPv4 address right now, whatever the original's default setting says."
    - "When the selected instance currently has a public IPv4 address, the new instance receives one too."
    unsupported:
    - "It will if the original has a public IPv4 address right now, ⟦provided that the original's default setting also allows it⟧."
    - "When the selected instance currently has a public IPv4 address, the new instance receives one too⟦, and any Elastic IP is moved over to it⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/ebs-initialize.md, lines: [3, 3]}
  - {file: aws_docs/corpus/amazon-ec2-user-guide/ebs-initialize.md, lines: [35, 51]}
  questions:
  - question: "Soll ich dd oder fio zum Initialisieren nehmen?"
    supported:
    - "Beide lesen sämtliche Blöcke des Geräts; dd ist unter Linux schon vorhanden, während fio dank mehrerer Threads deutlich schneller ist."
    - "Bei dd ist Vorsicht geboten, denn ein falscher Aufruf kann die Daten auf dem Volume zerstören."
    - "Je nach Bandbreite der Instanz, bereitgestellten IOPS und Größe des Volumes dauert der Vorgang einige Minuten bis mehrere Stunden."
    unsupported:
    - "Beide lesen sämtliche Blöcke des Geräts; ⟦fio⟧ ist unter Linux schon vorhanden, während ⟦dd⟧ dank mehrerer Threads deutlich schneller ist."
    - "fio ist deutlich schneller, weil es mit mehreren Threads liest⟦, und lässt sich mit yum nachinstallieren⟧."
    - "Ein falscher dd-Aufruf kann die Daten auf dem Volume zerstören, ⟦weshalb Sie es vorher aushängen und sichern müssen⟧."
  - question: "Wie lautet der dd-Befehl?"
    supported:
    - "sudo dd if=/dev/xvdf of=/dev/null bs=1M"
    - "Geben Sie bei if das zu initialisierende Laufwerk an, leiten Sie die Ausgabe nach /dev/null und wählen Sie 1 MB als Blockgröße."
    - "Anpassen müssen Sie nur den Gerätenamen hinter if."
    unsupported:
    - "sudo dd ⟦if=/dev/null of=/dev/xvdf⟧ bs=1M"
    - "Geben Sie bei if das zu initialisierende Laufwerk an, leiten Sie die Ausgabe nach /dev/null und wählen Sie ⟦128 KB⟧ als Blockgröße."
    - "⟦Mit status=progress sehen Sie den Fortschritt.⟧"
  - question: "Muss ich ein leeres EBS-Volume initialisieren?"
    supported:
    - "Nein"
    - "Nein, leere Volumes liefern ab dem Moment ihrer Erstellung die volle Leistung, ein Vorwärmen entfällt also."
    unsupported:
    - "⟦Ja⟧"
    - "Nein, leere Volumes liefern ab dem Moment ihrer Erstellung die volle Leistung, ⟦weil keine Blöcke aus S3 geladen werden müssen⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/InstanceStorage.md, lines: [19, 34]}
  questions:
  - question: "When do I lose the data on an instance store?"
    supported:
    - "It survives a reboot, planned or not, but is gone if the disk fails or the instance is stopped or terminated."
    - "Stopping or terminating resets every block, so nobody can read your data through another instance's store afterwards."
    - "On disk failure, stop or termination"
    unsupported:
    - "It survives a reboot, planned or not, but is gone if the disk fails or the instance is stopped⟦, hibernated⟧ or terminated."
    - "Data in the instance store is lost if the instance ⟦reboots unintentionally⟧."
    - "Stopping or terminating resets every block ⟦by destroying the hardware encryption key⟧, so nobody can read your data afterwards."
  - question: "Can I move an instance store volume to another instance?"
    supported:
    - "No, these volumes can only be specified at launch and can't be detached and reattached elsewhere."
    - "Creating an AMI won't carry the data over either, because instance store contents aren't preserved in it."
    unsupported:
    - "⟦Yes, you can⟧ detach an instance store volume from one instance and attach it to a different instance."
    - "No, but if you create an AMI from the instance, the data ⟦is preserved and present⟧ on the instances that you launch from it."
    - "No, these volumes can't be detached⟦, so copy the files across with rsync instead⟧."
  - question: "Where should I keep important data instead?"
    supported:
    - "Amazon S3, EBS or EFS"
    - "Put anything valuable or long-lived on something more durable, for example S3, EBS or EFS, rather than relying on the instance store."
    - "Don't rely on instance store for long-term data."
    unsupported:
    - "Amazon S3, EBS or ⟦Glacier Deep Archive⟧"
    - "Put anything valuable or long-lived on something more durable, for example S3, EBS or EFS, ⟦all of which replicate it across several data centers⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/elastic-ip-addresses-eip.md, lines: [20, 22]}
  - {file: aws_docs/corpus/amazon-ec2-user-guide/elastic-ip-addresses-eip.md, lines: [23, 23]}
  questions:
  - question: "When am I charged for an Elastic IP?"
    supported:
    - "One address on a running instance is free, whereas extra addresses on that instance and addresses that sit unused cost money."
    - "A small hourly fee applies when the address is tied to a stopped instance or an unattached network interface, which is meant to encourage efficient use."
    - "After you disassociate an address it stays in your account until you release it, and it is billed by the hour in the meantime."
    unsupported:
    - "A small hourly fee ⟦of $0.005⟧ applies when the address is tied to a stopped instance or an unattached network interface."
    - "While your instance is ⟦stopped⟧, you are not charged for one Elastic IP address associated with the instance."
    - "One address on a running instance is free, whereas extra addresses on that instance cost money⟦, and each account is capped at five per Region⟧."
  - question: "Can I turn my current public IP into an Elastic IP?"
    supported:
    - "No, a public IPv4 address can't be converted."
    - "Once you associate an Elastic IP, the instance's old public address goes back to Amazon's pool and you can't use it again."
    unsupported:
    - "⟦Yes, a public IPv4 address can be converted.⟧"
    - "Once you associate an Elastic IP, the instance's old public address ⟦is held in reserve for you in case you want it back⟧."
  - question: "How do I move an Elastic IP to another resource?"
    supported:
    - "Close all active connections to the current resource, disassociate the address, associate it with the new one, and then reconnect."
    - "Disassociate it, then associate it again"
    - "You can reopen your connections after the address is associated with the new resource."
    unsupported:
    - "Close all active connections to the current resource, ⟦stop the instance,⟧ disassociate the address, associate it with the new one, and then reconnect."
    - "⟦Release⟧ it, then associate it again"
    - "A disassociated Elastic IP address remains allocated to your account ⟦for 24 hours⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-forecast-developer-guide/limits.md, lines: [23, 33]}
  - {file: aws_docs/corpus/amazon-forecast-developer-guide/limits.md, lines: [45, 60]}
  questions:
  - question: "Welche Grenzen gelten beim Datenimport in Forecast?"
    supported:
    - "Im S3-Bucket dürfen höchstens 10.000 Dateien mit zusammen 30 GB liegen, und ein Datensatz darf bis zu einer Milliarde Zeilen haben."
    - "Die zulässige Spaltenzahl hängt vom Typ ab: 13 bei Zielzeitreihen, 25 bei verwandten Zeitreihen und 10 bei Artikelmetadaten."
    - "Es können maximal drei Importjobs gleichzeitig laufen."
    unsupported:
    - "Im S3-Bucket dürfen höchstens 10.000 Dateien mit ⟦jeweils⟧ 30 GB liegen, und ein Datensatz darf bis zu einer Milliarde Zeilen haben."
    - "Die zulässige Spaltenzahl hängt vom Typ ab: ⟦25⟧ bei Zielzeitreihen, ⟦13⟧ bei verwandten Zeitreihen und 10 bei Artikelmetadaten."
    - "Es können maximal drei Importjobs gleichzeitig laufen⟦, weitere landen in einer Warteschlange⟧."
  - question: "Wie lange kann ich eine Prognose abfragen?"
    supported:
    - "30 Tage"
    - "Eine Prognose lässt sich höchstens 30 Tage lang abfragen, egal ob über die Konsole oder die QueryForecast-API."
    unsupported:
    - "⟦90⟧ Tage"
    - "Eine Prognose lässt sich höchstens 30 Tage lang abfragen, ⟦danach wird sie automatisch nach S3 exportiert⟧."
  - question: "Wie viele Prädiktoren und Prognosen darf ich haben?"
    supported:
    - "Standardmäßig sind 500 Prädiktoren erlaubt, aber nur zehn Prognosen."
    - "Für Prädiktoren gilt dieselbe Obergrenze wie für Datensatzgruppen, nämlich 500."
    - "Von den CreatePredictor- und CreateForecast-Aufgaben dürfen jeweils drei parallel laufen."
    unsupported:
    - "Standardmäßig sind ⟦1500⟧ Prädiktoren erlaubt, aber nur zehn Prognosen."
    - "Erlaubt sind 500 Prädiktoren und zehn Prognosen⟦, wobei der Support beide Werte auf Antrag erhöht⟧."
    - "Sie dürfen bis zu ⟦1000⟧ Prognosen anlegen."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-forecast-developer-guide/item-metadata-datasets.md, lines: [3, 3]}
  - {file: aws_docs/corpus/amazon-forecast-developer-guide/item-metadata-datasets.md, lines: [9, 11]}
  questions:
  - question: "What is an item metadata dataset?"
    supported:
    - "It is an optional dataset of fixed, categorical facts about your items, such as brand or color, that gives context to the target time series."
    - "In contrast to a related time series, its values don't change over time."
    - "It helps most in cold-start situations, where an item has little history of its own but similar items have some."
    unsupported:
    - "It is an optional dataset of fixed, categorical facts about your items, such as brand or color, ⟦that you upload as a CSV file to Amazon S3⟧."
    - "⟦Like⟧ related time-series datasets, item metadata datasets provide information that is static."
    - "It helps most in cold-start situations, where an item has little history of its own, ⟦and typically improves accuracy by about a third⟧."
  - question: "Which algorithms use item metadata?"
    supported:
    - "CNN-QR and DeepAR+"
    - "Only predictors trained with CNN-QR or DeepAR+ take it into account, so other algorithms ignore it."
    unsupported:
    - "CNN-QR and ⟦Prophet⟧"
    - "Only CNN-QR and DeepAR+⟦, the two neural network algorithms,⟧ take it into account during training."
  - question: "What requirements does the metadata have to meet?"
    supported:
    - "Every item of the target time series has to appear in it, and a row may hold up to ten fields, one of which identifies the item."
    - "Since the identification field counts toward the limit of 10, nine fields remain for other attributes."
    - "The values of each field are designated by a dataset schema."
    unsupported:
    - "Each row can contain up to 10 metadata fields, ⟦plus⟧ an identification field to match the metadata to an item."
    - "⟦At least half⟧ of the items in the target time series have to appear in it, and a row may hold up to ten fields, one of which identifies the item."
    - "The values of each field are designated by a dataset schema ⟦and must be strings⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-guardduty-user-guide/monitoring_costs.md, lines: [3, 3]}
  - {file: aws_docs/corpus/amazon-guardduty-user-guide/monitoring_costs.md, lines: [14, 19]}
  - {file: aws_docs/corpus/amazon-guardduty-user-guide/monitoring_costs.md, lines: [26, 32]}
  questions:
  - question: "How is the GuardDuty cost estimate calculated?"
    supported:
    - "The figure covers only the Region you are in and is a daily average over the last 7 to 30 days, so it may not match your billing console exactly."
    - "While the 30-day trial is running, it projects what you will pay once the trial is over."
    - "The free trial estimate only includes data sources that are still on trial."
    unsupported:
    - "The figure covers ⟦all of your Regions⟧ and is a daily average over the last 7 to 30 days, so it may not match your billing console exactly."
    - "The estimates may differ slightly from those in your Billing and Cost Management console ⟦because they leave out taxes and credits⟧."
    - "It is an average ⟦hourly⟧ cost based on the past 7 to 30 days of usage."
  - question: "Why does the cost say Pending?"
    supported:
    - "Less than a week of usage"
    - "That label appears for a newly enabled detector or data source that hasn't yet collected seven days of usage."
    unsupported:
    - "Less than ⟦a month⟧ of usage"
    - "That label appears for a newly enabled detector or data source that hasn't yet collected seven days of usage⟦, and nothing is billed for those days⟧."
  - question: "Can the master account see the costs of members?"
    supported:
    - "Yes, open Usage in the navigation pane to list all managed accounts, then pick one in the Accounts table for its own statistics."
    - "If that member has S3 protection turned on, you also see its most expensive buckets in the By data source panel."
    - "A green dot means a free trial is active."
    unsupported:
    - "Yes, open Usage in the navigation pane to list all managed accounts, then pick one in the Accounts table ⟦and download its statistics as a CSV report⟧."
    - "⟦No, master accounts only see a breakdown by data source for their own account.⟧"
    - "A green dot means ⟦S3 protection⟧ is active."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-kendra-developer-guide/getting-started-servicenow.md, lines: [25, 37]}
  - {file: aws_docs/corpus/amazon-kendra-developer-guide/getting-started-servicenow.md, lines: [45, 47]}
  questions:
  - question: "Wie hinterlege ich die Zugangsdaten für ServiceNow?"
    supported:
    - "Wählen Sie bei Type of authentication die Option New, vergeben Sie einen Namen für das Secret, tragen Sie Benutzername und Passwort ein und speichern Sie mit Save authentication."
    - "Die Konsole legt dafür ein neues Secret im AWS Secrets Manager an."
    - "Den Namen des Secrets geben Sie im Feld New secret container name ein."
    unsupported:
    - "Wählen Sie bei Type of authentication die Option New, vergeben Sie einen Namen für das Secret und tragen Sie Benutzername und Passwort ⟦eines Kontos mit Administratorrolle⟧ ein."
    - "Die Konsole legt dafür ein neues Secret im AWS Secrets Manager an⟦, das alle 30 Tage rotiert wird⟧."
    - "Den Namen des Secrets geben Sie im Feld ⟦Role name⟧ ein."
  - question: "Was passiert nach dem Klick auf Create?"
    supported:
    - "Kendra richtet die Datenquelle ein, was einige Minuten dauern kann, und setzt den Status anschließend von Creating auf Active."
    - "Danach müssen Sie den Index noch mit Sync now abgleichen, was je nach Menge und Umfang der Dokumente Minuten bis Stunden braucht."
    - "Am Ende steht der Status auf Active."
    unsupported:
    - "Kendra richtet die Datenquelle ein, setzt den Status von Creating auf Active ⟦und startet dann von selbst die erste Synchronisierung⟧."
    - "Das Anlegen der Datenquelle kann ⟦je nach Menge und Umfang der Dokumente mehrere Stunden⟧ dauern."
    - "Danach gleichen Sie den Index mit Sync now ab ⟦und verfolgen den Fortschritt in den CloudWatch-Protokollen⟧."
  - question: "Welche Frequenz soll ich für die Synchronisierung wählen?"
    supported:
    - "Run on demand"
    - "Stellen Sie unter Set sync run schedule ein, dass die Synchronisierung nur bei Bedarf läuft."
    unsupported:
    - "⟦Täglich⟧"
    - "Stellen Sie unter ⟦ServiceNow configuration⟧ ein, dass die Synchronisierung nur bei Bedarf läuft."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-kendra-developer-guide/API_SharePointConfiguration.md, lines: [11, 29]}
  - {file: aws_docs/corpus/amazon-kendra-developer-guide/API_SharePointConfiguration.md, lines: [58, 63]}
  questions:
  - question: "How do exclusion patterns work for SharePoint?"
    supported:
    - "They are regular expressions checked against each document's display URL, and anything that matches stays out of the index, even if an inclusion pattern matches too."
    - "The parameter is optional and takes up to 100 patterns of at most 50 characters each."
    - "Documents that don't match the patterns are included in the index."
    unsupported:
    - "They are ⟦case-insensitive⟧ regular expressions checked against each document's display URL, and anything that matches stays out of the index."
    - "The parameter is optional and takes up to ⟦50⟧ patterns of at most ⟦100⟧ characters each."
    - "If a document matches both an exclusion pattern and an inclusion pattern, the document ⟦is included⟧ in the index."
    - "The regex is applied to the ⟦title⟧ of the SharePoint document."
  - question: "Can Kendra index attachments?"
    supported:
    - "Yes, set the optional Boolean CrawlAttachments to TRUE and they are added to the index."
    - "Yes, with CrawlAttachments"
    unsupported:
    - "Yes, set the optional Boolean CrawlAttachments to TRUE and they are added to the index⟦, as long as each is under 50 MB⟧."
    - "Yes, with ⟦DocumentTitleFieldName⟧"
  - question: "What can I put in Urls?"
    supported:
    - "List between 1 and 100 addresses of the SharePoint site whose documents you want indexed, none longer than 2,048 characters."
    - "Each entry has to begin with http, https, ftp or file."
    - "The list can't be empty."
    unsupported:
    - "List between 1 and 100 addresses of the SharePoint site whose documents you want indexed, ⟦and Kendra will follow the links to all subsites⟧."
    - "Each entry has to begin with http, https, ⟦smb⟧ or file."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/USER_StopInstance.md, lines: [3, 3]}
  - {file: aws_docs/corpus/amazon-rds-user-guide/USER_StopInstance.md, lines: [26, 27]}
  - {file: aws_docs/corpus/amazon-rds-user-guide/USER_StopInstance.md, lines: [35, 42]}
  questions:
  - question: "What do I pay for while my RDS instance is stopped?"
    supported:
    - "Instance hours are no longer billed, but you keep paying for provisioned storage, Provisioned IOPS and backups, both manual snapshots and automated ones."
    - "Provisioned storage and backup storage"
    unsupported:
    - "Instance hours are no longer billed, but you keep paying for provisioned storage, Provisioned IOPS and backups⟦, as well as any Reserved Instance commitment⟧."
    - "Provisioned storage and ⟦DB instance hours⟧"
  - question: "Can I leave it stopped for a month?"
    supported:
    - "No, after a week RDS starts it again by itself so that it doesn't miss required maintenance."
    - "You can stop a DB instance for up to seven days."
    unsupported:
    - "No, after a week RDS starts it again by itself ⟦and emails the account owner about it⟧."
    - "⟦Yes, it stays stopped until you manually start it.⟧"
    - "The limit is seven days⟦, but a scheduled Lambda function can stop it again each week⟧."
  - question: "What are the limitations of stopping an instance?"
    supported:
    - "Stopping is ruled out for read replicas, for instances that have one, and for SQL Server in a Multi-AZ setup."
    - "As long as the instance is stopped, you can neither modify it nor delete the option group or parameter group attached to it."
    - "A Multi-AZ SQL Server instance can't be stopped."
    - "If you want to modify the instance, it mustn't be in the stopped state."
    unsupported:
    - "Stopping is ruled out for read replicas, for instances that have one, and for ⟦any engine⟧ in a Multi-AZ setup."
    - "As long as the instance is stopped, you can neither modify it nor delete the option group or ⟦security group⟧ attached to it."
    - "You can't stop a DB instance that is a read replica, ⟦but you can stop one that has a read replica⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/Appendix.MySQL.Options.AuditPlugin.md, lines: [17, 18]}
  - {file: aws_docs/corpus/amazon-rds-user-guide/Appendix.MySQL.Options.AuditPlugin.md, lines: [20, 21]}
  - {file: aws_docs/corpus/amazon-rds-user-guide/Appendix.MySQL.Options.AuditPlugin.md, lines: [24, 24]}
  questions:
  - question: "How does audit log rotation work?"
    supported:
    - "By default the file rotates when it reaches about 1 MB, and nine rotations are kept."
    - "SERVER_AUDIT_FILE_ROTATE_SIZE sets the threshold in bytes, while SERVER_AUDIT_FILE_ROTATIONS controls how many rotations are saved, anywhere from 0 to 100."
    - "The size can go up to one billion bytes."
    unsupported:
    - "By default the file rotates when it reaches about ⟦1 GB⟧, and nine rotations are kept."
    - "SERVER_AUDIT_FILE_ROTATE_SIZE sets the threshold in bytes, while SERVER_AUDIT_FILE_ROTATIONS controls how many rotations are saved ⟦before older ones are compressed and archived to S3⟧."
    - "The default number of log rotations to save is ⟦100⟧."
  - question: "Why is my audit log growing so fast?"
    supported:
    - "One possible cause is the rdsadmin user, whose health check hits the database once a second and can bloat the log quickly."
    - "If you have no use for those entries, put rdsadmin on the SERVER_AUDIT_EXCL_USERS list."
    - "Out of the box, the activity of every user is recorded."
    unsupported:
    - "One possible cause is the rdsadmin user, whose health check hits the database once a ⟦minute⟧ and can bloat the log quickly."
    - "If you don't need to record this activity, add the rdsadmin user to the ⟦SERVER_AUDIT_INCL_USERS⟧ list."
    - "Put rdsadmin on the SERVER_AUDIT_EXCL_USERS list⟦, and then reboot the instance⟧."
  - question: "Is anything still logged for an excluded user?"
    supported:
    - "Yes, CONNECT activity"
    - "Yes, connections are always recorded, and a user who is on both the include and the exclude list is logged as well."
    unsupported:
    - "Yes, ⟦QUERY⟧ activity"
    - "Yes, connections are always recorded, ⟦together with the client's IP address and any failed password attempts⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_Storage.md, lines: [20, 30]}
  questions:
  - question: "Wie viele IOPS bekomme ich mit General Purpose SSD?"
    supported:
    - "Die Grundleistung wächst mit der Größe: Pro GiB gibt es 3 IOPS, mindestens aber 100."
    - "Ein Volume mit 200 GiB kommt auf eine Basisleistung von 600 IOPS."
    - "Volumes unter 1 TiB können längere Zeit auf 3.000 IOPS hochgehen, wobei manche Workloads das dafür nötige Guthaben aufbrauchen."
    unsupported:
    - "Die Grundleistung wächst mit der Größe: Pro GiB gibt es 3 IOPS, mindestens aber ⟦300⟧."
    - "Volumes unter 1 TiB können längere Zeit auf 3.000 IOPS hochgehen, ⟦wofür sie mit einem Guthaben von 5,4 Millionen Credits starten⟧."
    - "Ein Volume mit 1 TiB kommt auf eine Basisleistung von ⟦16.000⟧ IOPS."
  - question: "Wie groß darf der Speicher sein?"
    supported:
    - "Bei MariaDB, MySQL, Oracle und PostgreSQL reicht die Spanne von 20 GiB bis 64 TiB, bei SQL Server ist schon bei 16 TiB Schluss."
    - "Bis 16 TiB bei SQL Server"
    - "Die Untergrenze liegt für alle genannten Engines bei 20 GiB."
    unsupported:
    - "Bei MariaDB, MySQL und PostgreSQL reicht die Spanne von 20 GiB bis 64 TiB, bei ⟦Oracle und⟧ SQL Server ist schon bei 16 TiB Schluss."
    - "Bis ⟦64⟧ TiB bei SQL Server"
    - "Für MySQL sind bis zu 64 TiB möglich⟦, nachträglich verkleinern lässt sich der Speicher jedoch nicht⟧."
  - question: "Spielt Bursting bei einem 2-TiB-Volume eine Rolle?"
    supported:
    - "Nein, oberhalb von 1 TiB ist Bursting ohne Bedeutung."
    - "Nein, ein so großes Volume liegt schon mit seiner Grundleistung über den 3.000 IOPS, die das Bursting bietet."
    unsupported:
    - "⟦Ja, gerade oberhalb von 1 TiB ist Bursting wichtig.⟧"
    - "Nein, oberhalb von 1 TiB ist Bursting ohne Bedeutung, ⟦und ungenutzte Credits werden Ihnen auf der Rechnung gutgeschrieben⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/Appendix.SQLServer.CommonDBATasks.CDC.md, lines: [5, 20]}
  - {file: aws_docs/corpus/amazon-rds-user-guide/Appendix.SQLServer.CommonDBATasks.CDC.md, lines: [65, 67]}
  questions:
  - question: "How do I enable CDC on RDS for SQL Server?"
    supported:
    - "exec msdb.dbo.rds_cdc_enable_db 'database_name'"
    - "Someone with master user privileges first turns it on for the database with rds_cdc_enable_db, after which any db_owner can switch it on or off for individual tables."
    - "You need master user privileges for this."
    unsupported:
    - "exec msdb.dbo.⟦rds_cdc_disable_db⟧ 'database_name'"
    - "⟦Any db_owner⟧ first turns it on for the database with rds_cdc_enable_db, after which ⟦only the master user⟧ can switch it on or off for individual tables."
    - "Run msdb.dbo.rds_cdc_enable_db with master user privileges⟦, and make sure that SQL Server Agent is running⟧."
  - question: "Does CDC survive a restore?"
    supported:
    - "No, snapshot, point-in-time and native S3 restores all switch it off and strip out its metadata, so you have to enable it again and pick the tables anew."
    - "All of the related metadata is automatically removed from the database."
    - "No, it gets disabled."
    unsupported:
    - "⟦Yes, for point-in-time restores, but⟧ snapshot restores and native restores from S3 disable it and remove the related metadata."
    - "No, a restore switches it off and strips out its metadata, ⟦although the change history of the last three days can still be queried⟧."
    - "No, but it is re-enabled ⟦automatically⟧."
  - question: "Why can't I see the CDC jobs in Management Studio?"
    supported:
    - "They belong to the RDS system account, which hides them from Management Studio as well as from native views and procedures."
    - "Database owners can still view, create, change and delete them."
    unsupported:
    - "They belong to the ⟦master user⟧, which hides them from Management Studio as well as from native views and procedures."
    - "Database owners can view the CDC jobs, ⟦but can't modify or delete them⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/model-managed-spot-training.md, lines: [7, 10]}
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/model-managed-spot-training.md, lines: [16, 20]}
  questions:
  - question: "How do I set up managed spot training?"
    supported:
    - "Create a training job with EnableManagedSpotTraining set to True and give it a MaxWaitTimeInSeconds that exceeds MaxRuntimeInSeconds."
    - "Checkpointing is recommended for all but short jobs, because Spot instances can be interrupted."
    - "Built-in and marketplace algorithms that don't checkpoint are limited to a maximum wait time of one hour."
    unsupported:
    - "Create a training job with EnableManagedSpotTraining set to True and give it a ⟦MaxRuntimeInSeconds that exceeds MaxWaitTimeInSeconds⟧."
    - "Checkpointing is ⟦mandatory for every job⟧, because Spot instances can be interrupted."
    - "Set EnableManagedSpotTraining to True, specify MaxWaitTimeInSeconds⟦, and enter the highest hourly price you are willing to pay⟧."
  - question: "What happens if my job is interrupted?"
    supported:
    - "With checkpoints configured, SageMaker saves your progress to S3 and brings it back to the local path on restart, so training picks up where it was last saved."
    - "The job may take longer to finish."
    unsupported:
    - "With checkpoints configured, SageMaker saves your progress to S3 ⟦every five minutes⟧ and brings it back to the local path on restart, so training picks up where it was last saved."
    - "⟦You get a two-minute warning first.⟧"
    - "When the job is restarted, SageMaker copies the data from ⟦the local path back into Amazon S3⟧."
  - question: "How much did I save with 100 billable seconds and 500 training seconds?"
    supported:
    - "80%"
    - "Divide the billable time by the training time, subtract the result from one and multiply by 100, which gives 80 percent here."
    - "You were billed for only a fifth of the training time."
    unsupported:
    - "⟦20%⟧"
    - "Divide the ⟦training time by the billable time⟧, subtract the result from one and multiply by 100, which gives 80 percent here."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/automatic-model-tuning-considerations.md, lines: [12, 14]}
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/automatic-model-tuning-considerations.md, lines: [20, 26]}
  questions:
  - question: "Wie viele Hyperparameter kann ich gleichzeitig optimieren?"
    supported:
    - "Bis zu 20"
    - "Möglich sind 20 Variablen pro Tuning-Job, doch mit deutlich weniger fallen die Ergebnisse wahrscheinlich besser aus."
    - "Wie schwierig ein Tuning-Job ist, hängt vor allem von der Zahl der durchsuchten Hyperparameter ab."
    unsupported:
    - "Bis zu ⟦30⟧"
    - "Möglich sind 20 Variablen pro Tuning-Job, doch mit deutlich weniger⟦, etwa nur Lernrate und Batchgröße,⟧ fallen die Ergebnisse wahrscheinlich besser aus."
    - "Sie ⟦sollten alle⟧ 20 Variablen ausschöpfen, um bessere Ergebnisse zu erhalten."
  - question: "Erkennt SageMaker logarithmische Skalen selbst?"
    supported:
    - "Ja, es versucht das herauszufinden, geht aber zunächst von einer linearen Skala aus und braucht deshalb unter Umständen eine Weile."
    - "Wenn Sie die Skala schon kennen, kann es der Optimierung helfen, den Wert selbst umzurechnen."
    unsupported:
    - "Ja, es versucht das herauszufinden, geht aber zunächst von einer ⟦logarithmischen⟧ Skala aus und braucht deshalb unter Umständen eine Weile."
    - "Wenn Sie die Skala schon kennen, rechnen Sie den Wert selbst um ⟦oder setzen ScalingType auf Logarithmic⟧."
  - question: "Sollte ich viele Trainingsjobs parallel laufen lassen?"
    supported:
    - "Parallele Jobs schaffen zwar schneller mehr, besser wird das Tuning aber nur durch aufeinanderfolgende Versuchsrunden."
    - "Die besten Ergebnisse bei geringster Rechenzeit erzielt man in der Regel mit einem Job nach dem anderen."
    - "Meist ist ein Job auf einmal am besten."
    unsupported:
    - "Parallele Jobs schaffen zwar schneller mehr, besser wird das Tuning aber nur durch aufeinanderfolgende Versuchsrunden⟦, da es auf Bayes'scher Optimierung beruht⟧."
    - "Die besten Ergebnisse bei geringster Rechenzeit erzielt man in der Regel mit ⟦möglichst vielen gleichzeitigen Jobs⟧."
    - "⟦Mehr als zehn parallele Jobs sind nicht erlaubt.⟧"
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/sms-data-filtering.md, lines: [1, 6]}
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/sms-data-filtering.md, lines: [14, 26]}
  questions:
  - question: "Do I have to label my whole dataset?"
    supported:
    - "No, besides the full dataset you can take a random sample or narrow things down with a query, as long as the data is in S3."
    - "The SageMaker console gives you three options for selecting the data."
    unsupported:
    - "No, besides the full dataset you can take a random sample or narrow things down with a query, as long as the data is in S3 ⟦or on an EFS file system⟧."
    - "⟦Yes, you must use the full dataset.⟧"
  - question: "How do I label a random sample?"
    supported:
    - "Select Random sample, say what percentage you want, click Create subset, and confirm with Use this subset once the objects have been picked."
    - "SageMaker then writes a manifest for the chosen objects and points the Input dataset location field at it, so you don't have to edit that field yourself."
    - "You give the sample size as a percentage."
    unsupported:
    - "Select Random sample, say what percentage you want, click ⟦Use this subset⟧, and confirm with ⟦Create subset⟧ once the objects have been picked."
    - "SageMaker then writes a manifest for the chosen objects and points the Input dataset location field at it, ⟦deleting the original manifest in the process⟧."
    - "You give the sample size as ⟦a number of objects⟧."
  - question: "Which part of the query do I write myself?"
    supported:
    - "The WHERE clause"
    - "The SELECT part is already filled in, so all you add is the condition that decides which objects come back."
    - "The query runs on the object file names."
    unsupported:
    - "The ⟦SELECT statement⟧"
    - "The SELECT part is already filled in, so all you add is the condition, ⟦which Amazon Athena then evaluates⟧."
    - "The query runs on the object file names ⟦and their tags⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-cloudtrail-user-guide/how-cloudtrail-works.md, lines: [18, 20]}
  - {file: aws_docs/corpus/aws-cloudtrail-user-guide/how-cloudtrail-works.md, lines: [24, 24]}
  questions:
  - question: "What is an organization trail?"
    supported:
    - "It is a trail set up in the master account that records events for every account in your organization, in either one Region or all of them."
    - "It is applied to members automatically, and they can see it but can't change or remove it or, by default, read its log files."
    - "Organization trails must be created in the master account."
    unsupported:
    - "It is a trail set up in the master account ⟦or a delegated administrator account⟧ that records events for every account in your organization."
    - "Member accounts can see the organization trail and, by default, ⟦have access to its log files⟧, but cannot modify or delete it."
    - "Organization trails ⟦always⟧ apply to all AWS Regions."
  - question: "Are the log files encrypted?"
    supported:
    - "Yes, S3 server-side encryption is on by default, and you can opt for a KMS key if you prefer."
    - "Yes, by default"
    unsupported:
    - "Yes, S3 server-side encryption ⟦with AES-256⟧ is on by default, and you can opt for a KMS key if you prefer."
    - "⟦No, only with a KMS key⟧"
  - question: "How long are the logs kept?"
    supported:
    - "As long as you want"
    - "They can stay in your bucket indefinitely, or you can have S3 lifecycle rules archive or delete them for you."
    - "You decide how long to keep them, and SNS can notify you about their delivery and validation."
    unsupported:
    - "⟦90 days⟧"
    - "They can stay in your bucket indefinitely, or you can have S3 lifecycle rules archive them⟦, which cuts storage costs by up to 80 percent⟧."
    - "You can define ⟦Amazon SNS notifications⟧ to archive or delete log files automatically."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/S3-artifact-encryption.md, lines: [1, 12]}
  questions:
  - question: "Wie kann ich Pipeline-Artefakte in S3 verschlüsseln?"
    supported:
    - "Entweder nutzen Sie die von AWS verwalteten SSE-KMS-Schlüssel, die der Assistent zusammen mit dem Artefakt-Bucket anlegt, oder Sie erstellen und verwalten eigene."
    - "Mit einer Bucket-Richtlinie können Sie zusätzlich alle Uploads ablehnen, die keine Verschlüsselung per SSE-KMS anfordern."
    - "Es gibt dafür zwei Wege."
    unsupported:
    - "Entweder nutzen Sie die von AWS verwalteten SSE-KMS-Schlüssel, die der Assistent anlegt, oder Sie erstellen eigene⟦, was für kontoübergreifende Pipelines Pflicht ist⟧."
    - "Die Beispielrichtlinie verweigert ⟦s3:GetObject⟧, wenn der Header x-amz-server-side-encryption in der Anfrage fehlt."
    - "Es gibt dafür ⟦drei⟧ Wege."
  - question: "Kann ich einen asymmetrischen Schlüssel verwenden?"
    supported:
    - "Nein, CodePipeline unterstützt ausschließlich symmetrische CMKs."
    - "Für die Daten im S3-Bucket kommt ein asymmetrischer CMK nicht infrage."
    unsupported:
    - "⟦Ja⟧, CodePipeline unterstützt symmetrische ⟦und asymmetrische⟧ CMKs."
    - "Nein, CodePipeline unterstützt nur symmetrische CMKs, ⟦weil asymmetrische für große Dateien zu langsam sind⟧."
  - question: "Welche Schlüssel kann ich rotieren?"
    supported:
    - "Die selbst verwalteten"
    - "Einen kundenverwalteten Schlüssel dürfen Sie nach Bedarf wechseln oder rotieren, den Standardschlüssel können Sie dagegen weder ändern noch löschen."
    - "Der Standardschlüssel wird von AWS verwaltet und lässt sich von Ihnen nicht ändern."
    unsupported:
    - "Einen kundenverwalteten Schlüssel dürfen Sie nach Bedarf wechseln oder rotieren, ⟦wobei vorhandene Artefakte automatisch neu verschlüsselt werden⟧."
    - "Der Standardschlüssel wird von AWS verwaltet ⟦und einmal im Jahr erneuert⟧."
    - "Den Standardschlüssel können Sie nicht ändern, ⟦aber löschen⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/pipelines-rerun-manually.md, lines: [3, 3]}
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/pipelines-rerun-manually.md, lines: [15, 17]}
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/pipelines-rerun-manually.md, lines: [23, 37]}
  questions:
  - question: "How do I rerun a pipeline manually?"
    supported:
    - "In the console, open the pipeline by its name and click Release change, which sends the latest revision from each source location through it."
    - "aws codepipeline start-pipeline-execution --name MyFirstPipeline"
    - "You can do it from either the console or the CLI, and both run the newest revision again."
    unsupported:
    - "In the console, open the pipeline by its name and click Release change, which ⟦cancels any run in progress and⟧ sends the latest revision through it."
    - "aws codepipeline ⟦get-pipeline-state⟧ --name MyFirstPipeline"
    - "You can do it from either the console or the CLI, and both ⟦let you pick any earlier revision⟧."
  - question: "How do I know the start worked?"
    supported:
    - "The command responds with a pipelineExecutionId, and from then on you can follow the run in the console or with get-pipeline-state."
    - "You get an execution ID back."
    - "To verify success, look at the returned object."
    unsupported:
    - "The command responds with a pipelineExecutionId, ⟦which you have to pass to⟧ get-pipeline-state to follow the run."
    - "You get ⟦a confirmation email⟧ back."
    - "This command returns an execution ID ⟦and the status of each stage⟧."
  - question: "Does a pipeline start on its own?"
    supported:
    - "Yes, by default it runs once on creation and again whenever something changes in a source repository."
    - "Yes, by default it does."
    unsupported:
    - "Yes, by default it runs once on creation and again whenever something changes in a source repository⟦, which it checks every minute⟧."
    - "⟦No, you always have to choose Release change.⟧"
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-greengrass-developer-guide/secrets.md, lines: [3, 11]}
  - {file: aws_docs/corpus/aws-greengrass-developer-guide/secrets.md, lines: [22, 23]}
  questions:
  - question: "How do secrets get onto a Greengrass core?"
    supported:
    - "You add a secret resource to the group that points to the Secrets Manager secret by ARN, and on deployment Greengrass pulls it down and keeps an encrypted copy on the core."
    - "Connectors and Lambda functions can then use the local secret, so passwords and tokens needn't be written into your code."
    - "The secrets are protected by encryption both on the way and in storage."
    unsupported:
    - "You add a secret resource to the group that points to the Secrets Manager secret by ARN, and on deployment Greengrass pulls it down and keeps an encrypted copy ⟦in the core's hardware security module⟧."
    - "The secret resource references the cloud secret by ⟦name⟧."
    - "Connectors and Lambda functions can then use the local secret⟦ by calling get_secret_value in the Greengrass SDK⟧."
  - question: "Are local secrets updated automatically after rotation?"
    supported:
    - "No, the core keeps the old value until you redeploy the group."
    - "After you rotate a secret in Secrets Manager, redeploy the group so that the new value reaches the core."
    - "No, you must redeploy."
    unsupported:
    - "⟦Yes, Greengrass automatically updates⟧ the values of local secrets after cloud versions are rotated."
    - "No, the core keeps the old value until you redeploy the group ⟦or restart the Greengrass daemon⟧."
    - "No, you must ⟦recreate the secret resource⟧."
  - question: "Which Core version do I need?"
    supported:
    - "v1.7 or later"
    - "The feature arrived with Greengrass Core 1.7, so version 1.6 won't do."
    unsupported:
    - "⟦v1.9⟧ or later"
    - "You need Greengrass Core 1.7 or newer⟦, running on a device with OpenSSL installed⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-lambda-developer-guide/configuration-versions.md, lines: [5, 11]}
  - {file: aws_docs/corpus/aws-lambda-developer-guide/configuration-versions.md, lines: [64, 70]}
  questions:
  - question: "What does a Lambda version contain?"
    supported:
    - "It bundles your code and its dependencies, the runtime and all settings including environment variables, and it has an ARN of its own."
    - "Each version is identified by a unique ARN, which can't be changed after publishing."
    unsupported:
    - "It bundles your code and its dependencies, the runtime and all settings including environment variables⟦, plus the logs of its past invocations⟧."
    - "A version includes all of the function settings, ⟦except⟧ the environment variables."
  - question: "Can I edit a published version?"
    supported:
    - "No, publishing freezes the code and most settings so that users of that version get consistent behavior, and edits are only possible on the unpublished version."
    - "No, its code is locked."
    - "If the code is the same as in the last published version, Lambda doesn't publish a new one."
    unsupported:
    - "No, publishing freezes the code and most settings so that users of that version get consistent behavior, ⟦and version numbers are never reused even after deletion⟧."
    - "⟦Yes, its code stays editable.⟧"
    - "Lambda publishes a new version ⟦even if the code hasn't⟧ changed from the last published version."
  - question: "What happens if I use an unqualified ARN?"
    supported:
    - "Lambda runs $LATEST."
    - "An unqualified ARN works in all the relevant API operations and invokes $LATEST, but it can't be used to create an alias."
    - "If you don't publish versions, your event source mapping can use either kind of ARN."
    unsupported:
    - "Lambda runs ⟦the last published version⟧."
    - "You can't use ⟦a qualified⟧ ARN to create an alias."
    - "An unqualified ARN invokes $LATEST, ⟦which is why AWS advises against using it in production⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-lambda-developer-guide/gettingstarted-limits.md, lines: [6, 10]}
  - {file: aws_docs/corpus/aws-lambda-developer-guide/gettingstarted-limits.md, lines: [14, 30]}
  questions:
  - question: "Kann ich das Timeout einer Lambda-Funktion über 15 Minuten erhöhen?"
    supported:
    - "Nein, die 900 Sekunden gehören zu den Kontingenten, die sich nicht ändern lassen."
    - "Anheben lassen sich dagegen die gleichzeitigen Ausführungen, der Speicherplatz für Funktionen und Layer sowie die Netzwerkschnittstellen pro VPC."
    - "Nein"
    unsupported:
    - "⟦Ja, die 900 Sekunden sind nur ein Standardwert, der sich anheben lässt.⟧"
    - "Nein, nach 15 Minuten ist Schluss, ⟦weshalb Sie längere Abläufe mit Step Functions aufteilen sollten⟧."
    - "Anheben lassen sich dagegen die gleichzeitigen Ausführungen, der Speicherplatz ⟦im Verzeichnis /tmp⟧ sowie die Netzwerkschnittstellen pro VPC."
  - question: "Wie groß darf das Deployment-Paket sein?"
    supported:
    - "Beim direkten Hochladen sind gezippt 50 MB erlaubt, entpackt samt Layern 250 MB und im Konsoleneditor 3 MB."
    - "Die Layer zählen bei der Grenze von 250 MB mit."
    unsupported:
    - "Beim direkten Hochladen sind gezippt 50 MB erlaubt, entpackt samt Layern 250 MB ⟦und als Container-Image 10 GB⟧."
    - "Entpackt sind 250 MB erlaubt, ⟦ohne die Layer⟧."
  - question: "Welche Grenzen gelten für Arbeitsspeicher und Payload?"
    supported:
    - "Sie können einer Funktion zwischen 128 und 3.008 MB zuweisen, und zwar in Schritten von 64 MB."
    - "Synchrone Aufrufe dürfen mit 6 MB deutlich mehr Daten übertragen als asynchrone, bei denen 256 KB die Grenze sind."
    - "Höchstens 3.008 MB Arbeitsspeicher"
    unsupported:
    - "Sie können einer Funktion zwischen 128 und 3.008 MB zuweisen, ⟦und die CPU-Leistung wächst proportional mit⟧."
    - "⟦Asynchrone⟧ Aufrufe dürfen mit 6 MB deutlich mehr Daten übertragen als ⟦synchrone⟧, bei denen 256 KB die Grenze sind."
    - "Höchstens ⟦512⟧ MB Arbeitsspeicher"
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-transit-gateway-guide/tgw-vpc-attachments.md, lines: [1, 12]}
  questions:
  - question: "Which subnets do I need for a VPC attachment?"
    supported:
    - "One per Availability Zone"
    - "Pick one subnet in each Availability Zone, which is enough for traffic to reach all the other subnets of that zone."
    - "Resources in a zone without an attachment can't reach the transit gateway, even if their route table has a route to it."
    unsupported:
    - "⟦Two⟧ per Availability Zone"
    - "Pick one subnet in each Availability Zone⟦, preferably a dedicated /28⟧, which is enough for traffic to reach all the other subnets of that zone."
    - "If there is a route in the subnet route table, traffic is forwarded to the transit gateway when it has an attachment in ⟦any⟧ Availability Zone."
  - question: "What limits apply to VPC attachments?"
    supported:
    - "You can't use another attached VPC's security groups, the gateway won't resolve custom names from Route 53 private hosted zones, and Local Zone subnets can't be attached."
    - "Traffic only gets to the gateway from zones in which it has an attachment."
    - "Custom DNS names from private hosted zones are not resolved by the transit gateway."
    unsupported:
    - "You can't use another attached VPC's security groups, the gateway won't resolve custom names from Route 53 private hosted zones, ⟦and the VPCs' CIDR ranges mustn't overlap⟧."
    - "Resources in an attached VPC ⟦can⟧ access the security groups of a different VPC on the same transit gateway."
    - "Custom DNS names from ⟦public⟧ hosted zones are not resolved by the transit gateway."
  - question: "Can I attach a subnet in a Local Zone?"
    supported:
    - "No, that isn't possible."
    - "No, you cannot create an attachment for a subnet that resides in a Local Zone."
    unsupported:
    - "⟦Yes, that is possible.⟧"
    - "No, you cannot create an attachment for a subnet in a Local Zone ⟦or on an Outpost⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/target-group-health-checks.md, lines: [7, 9]}
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/target-group-health-checks.md, lines: [21, 25]}
  questions:
  - question: "What are the default health check settings?"
    supported:
    - "Instance and IP targets are checked about every 30 seconds with a 5-second timeout, while Lambda targets are checked every 35 seconds and get 30 seconds to respond."
    - "Two failures in a row mark a target as unhealthy, and it takes five consecutive successes for it to count as healthy again."
    - "Only HTTP 200 counts as a success unless you change the matcher."
    unsupported:
    - "Instance and IP targets are checked about every 30 seconds with a 5-second timeout, ⟦using a GET request to the root path on port 80⟧."
    - "⟦Five⟧ failures in a row mark a target as unhealthy, and it takes ⟦two⟧ consecutive successes for it to count as healthy again."
    - "The default timeout is ⟦35⟧ seconds if the target type is lambda."
  - question: "Can I accept other status codes than 200?"
    supported:
    - "Yes, the Matcher setting, called Success codes in the console, takes single codes, lists or ranges anywhere from 200 to 499."
    - "Yes, for example \"200-299\""
    - "A 503 can't be configured as a success code."
    unsupported:
    - "Yes, the Matcher setting, called Success codes in the console, takes single codes, lists or ranges anywhere from 200 to ⟦599⟧."
    - "⟦No, only 200⟧"
    - "You can specify multiple values such as \"200,202\"⟦, and redirects are followed automatically⟧."
  - question: "What happens when all targets are unhealthy?"
    supported:
    - "The load balancer sends requests to them anyway."
    - "If a group has no healthy target left, the nodes spread the traffic over the unhealthy ones rather than holding it back."
    unsupported:
    - "The load balancer ⟦answers with a 503 error⟧."
    - "If a group has no healthy target left, the nodes spread the traffic over the unhealthy ones ⟦while Auto Scaling launches replacements⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/application-load-balancers.md, lines: [28, 38]}
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/application-load-balancers.md, lines: [40, 42]}
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/application-load-balancers.md, lines: [45, 46]}
  questions:
  - question: "Welche Subnetze braucht ein Application Load Balancer in Availability Zones?"
    supported:
    - "Sie brauchen mindestens zwei Subnetze in verschiedenen Zonen, jedes mit einem CIDR-Block von wenigstens /27 und acht freien IP-Adressen."
    - "Die freien Adressen nutzt der Load Balancer für die Verbindungen zu den Zielen, und sie sorgen dafür, dass er richtig skalieren kann."
    - "Mindestens zwei, aus verschiedenen Zonen"
    unsupported:
    - "Sie brauchen mindestens zwei ⟦öffentliche⟧ Subnetze in verschiedenen Zonen, jedes mit einem CIDR-Block von wenigstens /27, acht freien IP-Adressen ⟦und einer Route zum Internet-Gateway⟧."
    - "Die freien Adressen nutzt der Load Balancer für die Verbindungen zu den ⟦Clients⟧, und sie sorgen dafür, dass er richtig skalieren kann."
    - "Mindestens zwei, aus ⟦derselben Zone⟧"
  - question: "Kann ich in einer Local Zone Lambda als Ziel nutzen?"
    supported:
    - "Nein, in Local Zones stehen weder Lambda-Ziele noch AWS WAF zur Verfügung."
    - "Auch auf einem Outpost sind Lambda-Funktionen als Ziel ausgeschlossen."
    unsupported:
    - "⟦Ja, in Local Zones fehlt nur⟧ die Unterstützung für AWS WAF."
    - "Nein, in Local Zones stehen weder Lambda-Ziele noch AWS WAF ⟦oder die Authentifizierung⟧ zur Verfügung."
  - question: "Was gilt auf einem Outpost?"
    supported:
    - "Dort geben Sie genau ein Subnetz an und müssen auf Lambda-Ziele, WAF, Authentifizierung und Global Accelerator verzichten."
    - "Ziele lassen sich per Instanz-ID oder IP-Adresse registrieren, solche in der zugehörigen AWS-Region bleiben aber ungenutzt."
    - "Global Accelerator ist nicht verfügbar."
    unsupported:
    - "Dort geben Sie ⟦ein oder mehrere Subnetze⟧ an und müssen auf Lambda-Ziele, WAF, Authentifizierung und Global Accelerator verzichten."
    - "Ziele lassen sich per Instanz-ID oder IP-Adresse registrieren, solche in der zugehörigen AWS-Region ⟦springen bei einem Ausfall als Reserve ein⟧."
    - "⟦Sticky Sessions sind⟧ nicht verfügbar."
