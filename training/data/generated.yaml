# The default generator's answers on real pages, model-labelled. Each was written from the one chunk that is named.
# A supported statement may have a model-written false twin, so that the generator's style does not give the label away.
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/tutorials-four-stage-pipeline.md, lines: [65, 70]}
  questions:
  - question: "How do I install Jenkins and the CodePipeline Plugin for Jenkins?"
    supported:
    - "Before installing Jenkins, create an EC2 instance for it and choose the instance role you created."
    - "For more details, refer to [Troubleshooting CodePipeline](troubleshooting.md)."
    unsupported:
    - "After installing Jenkins, ⟦install the CodePipeline Plugin by configuring the Jenkins UI⟧."
    - "For more details, refer to [Troubleshooting ⟦Amazon EC2⟧](troubleshooting.md)."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/S3-artifact-encryption.md, lines: [59, 70]}
  questions:
  - question: "How do I view information about your default AWS KMS key?"
    supported:
    - "To view information about your default AWS KMS key, sign in to the AWS Management Console, open the IAM console, navigate to Encryption Keys, select your region, and then choose the default key, typically named **aws/s3**."
    unsupported:
    - "To view information about your default AWS KMS key, sign in to the AWS Management Console, open the ⟦KMS⟧ console, navigate to Encryption Keys, select your region, and then choose the default key, typically named **aws/s3**."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/EBSEncryption.md, lines: [148, 164]}
  questions:
  - question: "How do I enable encryption by default for a Region?"
    supported:
    - "To enable encryption by default for a Region, log into the Amazon EC2 console, select your desired Region, navigate to the EC2 Dashboard, go to Account Attributes > EBS encryption, choose Manage, enable encryption, select either the AWS managed CMK or a symmetric customer managed CMK, and then update EBS encryption."
    - "The documents explain the steps to enable encryption by default for a Region in Amazon EC2."
    unsupported:
    - "To enable encryption by default for a Region, log into the Amazon EC2 console, select your desired Region, navigate to the EC2 Dashboard, go to Account Attributes > EBS encryption, choose Manage, enable encryption, select either the AWS managed CMK or ⟦an asymmetric⟧ customer managed CMK, and then update EBS encryption."
    - "The documents explain the steps to ⟦disable⟧ encryption by default for a Region in Amazon EC2."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/DAX.create-cluster.cli.create-cluster.md, lines: [5, 37]}
  questions:
  - question: "How do I create a DAX cluster?"
    supported:
    - "To create a DAX cluster, first obtain the service role ARN using the AWS CLI command `aws iam get-role`, then use `aws dax create-cluster` to create the cluster, specifying the ARN, node type (`dax.r4.large`), replication factor (3 for one primary and two replicas), IAM role ARN, subnet group, and enabling server-side encryption (`--sse-specification`)."
    - "Finally, check the cluster status with `aws dax describe-clusters`."
    unsupported:
    - "To create a DAX cluster, first obtain the service role ARN using the AWS CLI command `aws iam get-role`, then use `aws dax create-cluster` to create the cluster, specifying the ARN, node type (`dax.r4.large`), replication factor (3 for ⟦two primaries and one replica⟧), IAM role ARN, subnet group, and enabling server-side encryption (`--sse-specification`)."
    - "Finally, check the cluster status with `aws dax describe-clusters`⟦, which shows \"available\" after about ten minutes⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/host-vpc.md, lines: [51, 64]}
  questions:
  - question: "How do I create an Amazon S3 VPC endpoint:?"
    supported:
    - "To create an Amazon S3 VPC endpoint, open the Amazon VPC console, go to Endpoints, then choose Create Endpoint."
    - "Specify the service name as \"com.amazonaws.*region*.s3\", select the desired VPC, choose the route tables, and set the policy to either \"Full Access\" or \"Custom\" for access control."
    unsupported:
    - "To create an Amazon S3 VPC endpoint, open the Amazon VPC console, go to ⟦Route Tables⟧, then choose Create Endpoint."
    - "Specify the service name as \"com.amazonaws.*region*.s3\", select the desired VPC, choose the route tables, ⟦attach a security group,⟧ and set the policy to either \"Full Access\" or \"Custom\" for access control."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/workbench.Modeler.Edit.md, lines: [16, 29]}
  questions:
  - question: "How do I manually edit an existing model and add a facet?"
    supported:
    - "To manually edit an existing model and add a facet, you need to export your model, open the exported file in an editor, locate the `DataModel` Object for the table you want to add a facet for, add a `TableFacets` array, and for each facet, provide a unique `FacetName`, a friendly `PartitionKeyAlias`, and optionally a `SortKeyAlias`."
    unsupported:
    - "To manually edit an existing model and add a facet, you need to export your model, open the exported file in an editor, locate the `DataModel` Object for the table you want to add a facet for, add a `TableFacets` array, and for each facet, provide a unique `FacetName`, a friendly ⟦`SortKeyAlias`, and optionally a `PartitionKeyAlias`⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-kendra-developer-guide/getting-started-salesforce.md, lines: [11, 26]}
  questions:
  - question: "How do I create a Salesforce data source using the Amazon Kendra console?"
    supported:
    - "To create a Salesforce data source using the Amazon Kendra console, sign in to the AWS Management Console, open the Amazon Kendra console, select the desired index, choose \"Add data sources,\" select \"Salesforce,\" name and optionally describe the data source, enter the Salesforce server URL, and create a new IAM role with a name for the data source."
    - "Answer: The documents outline a step-by-step process for creating a Salesforce data source in Amazon Kendra via the console, involving selecting an index, adding a data source, choosing Salesforce as the connector, defining a name and description (optional), entering the Salesforce URL, and creating a new IAM role for the data source."
    unsupported:
    - "To create a Salesforce data source using the Amazon Kendra console, sign in to the AWS Management Console, open the Amazon Kendra console, ⟦create a new⟧ index, choose \"Add data sources,\" select \"Salesforce,\" name and optionally describe the data source, enter the Salesforce server URL, and create a new IAM role with a name for the data source."
    - "Answer: The documents outline a step-by-step process for creating a Salesforce data source in Amazon Kendra via the console, involving selecting an index, adding a data source, choosing Salesforce as the connector, defining a name and description (optional), entering the Salesforce ⟦API token⟧, and creating a new IAM role for the data source."
- language: en
  chunks:
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/target-group-health-checks.md, lines: [112, 124]}
  questions:
  - question: "How do I modify the health check settings of a target group using the new console?"
    supported:
    - "To modify health check settings of a target group via the new Amazon EC2 console, open the console, navigate to \"Target Groups,\" select the target group, go to its details page, edit the health check settings, make necessary modifications, and then save the changes."
    unsupported:
    - "To modify health check settings of a target group via the new Amazon EC2 console, open the console, navigate to \"Target Groups,\" select the target group, go to its details page, edit the health check settings, make necessary modifications, and then save the changes⟦ and restart the registered targets⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/sagemaker-incident-response.md, lines: [7, 12]}
  questions:
  - question: "Does CloudTrail monitor calls to runtime_InvokeEndpoint?"
    supported:
    - "No, the documents state that CloudTrail does not monitor calls to `runtime_InvokeEndpoint`."
    unsupported:
    - "⟦Yes⟧, the documents state that CloudTrail ⟦monitors⟧ calls to `runtime_InvokeEndpoint`."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/USER_StopInstance.md, lines: [41, 49]}
  questions:
  - question: "Can you delete an option group that is associated with a stopped DB instance?"
    supported:
    - "No, you cannot delete an option group that is associated with a stopped DB instance."
    unsupported:
    - "No, you cannot delete an option group that is associated with a stopped DB instance⟦ unless you take a snapshot first⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/Using_Tags.md, lines: [43, 65]}
  questions:
  - question: "Does AMI supports tagging on creation?"
    supported:
    - "No, the AMI does not support tagging on creation."
    unsupported:
    - "No, the AMI does not support ⟦tags at all⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_BestPractices.md, lines: [248, 259]}
  questions:
  - question: "Is it recommended that I enable Offline mode in Microsoft SQL Server?"
    supported:
    - "No, it is not recommended to enable Offline mode in Microsoft SQL Server for a Multi-AZ deployment, as it turns off transaction logging, which is necessary for Multi-AZ functionality."
    unsupported:
    - "No, it is not recommended to enable Offline mode in Microsoft SQL Server for a Multi-AZ deployment, as it turns off ⟦DNS caching⟧, which is necessary for Multi-AZ functionality."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_BestPractices.md, lines: [227, 231]}
  questions:
  - question: "What are the results of not running autovacuum in PostgreSQL databases?"
    supported:
    - "Not running autovacuum in PostgreSQL databases can lead to deterioration over time, especially for tables with high update and delete rates."
    - "Eventually, it may necessitate a required outage for a more intrusive vacuum operation, potentially causing a multi-hour downtime of the database."
    unsupported:
    - "Not running autovacuum in PostgreSQL databases can lead to deterioration over time, especially for tables with ⟦low⟧ update and delete rates."
    - "Eventually, it may necessitate a required outage for a more intrusive vacuum operation, potentially causing a ⟦multi-day⟧ downtime of the database."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_Storage.md, lines: [82, 90]}
  questions:
  - question: "In Amazon RDS, what should be the ratio of IOPS to allocated sotrage in GiB?"
    supported:
    - "The ratio of IOPS to allocated storage in GiB must be at least 0.5 in Amazon RDS."
    unsupported:
    - "The ratio of IOPS to allocated storage in GiB must be at ⟦most⟧ 0.5 in Amazon RDS."
- language: de
  chunks:
  - {file: xquad_de/corpus/Yuan_dynasty.md, lines: [7, 8]}
  questions:
  - question: "Wann wurde das Amt für westliche Medizin gegründet?"
    supported:
    - "Das Amt für westliche Medizin wurde 1263 gegründet."
    unsupported:
    - "Das Amt für westliche Medizin wurde ⟦1236⟧ gegründet."
- language: de
  chunks:
  - {file: xquad_de/corpus/Packet_switching.md, lines: [3, 4]}
  questions:
  - question: "Welchen Netzwerktyp verwendet X.25?"
    supported:
    - "X.25 verwendet den virtuellen Rufsystem-Netzwerktyp."
    unsupported:
    - "X.25 verwendet den ⟦Datagrammsystem⟧-Netzwerktyp."
- language: de
  chunks:
  - {file: xquad_de/corpus/Kenya.md, lines: [1, 2]}
  questions:
  - question: "Wo steht Kenia auf dem CPI-Maßstab?"
    supported:
    - "Kenia befindet sich auf Platz 139 im CPI-Maßstab."
    unsupported:
    - "Kenia befindet sich auf Platz ⟦176⟧ im CPI-Maßstab."
- language: de
  chunks:
  - {file: xquad_de/corpus/Yuan_dynasty.md, lines: [3, 4]}
  questions:
  - question: "Was bedeutete „Da Yuan Tong Zhi“?"
    supported:
    - "\"Da Yuan Tong Zhi\" bedeutet \"umfassende Institutionen des Großen Yuan\"."
    unsupported:
    - "\"Da Yuan Tong Zhi\" bedeutet \"umfassende ⟦Reformen⟧ des Großen Yuan\"."
- language: de
  chunks:
  - {file: xquad_de/corpus/Packet_switching.md, lines: [5, 6]}
  questions:
  - question: "Wofür wurde DECnet ursprünglich geschaffen?"
    supported:
    - "DECnet wurde ursprünglich geschaffen, um zwei PDP-11 Minicomputer zu verbinden."
    unsupported:
    - "DECnet wurde ursprünglich geschaffen, um zwei PDP-11 Minicomputer ⟦mit dem ARPANET⟧ zu verbinden."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/launch-more-like-this.md, lines: [30, 40]}
  questions:
  - question: "How do I use your current instance as a template?"
    supported:
    - "To use your current instance as a template, go to the Instances page, select the instance, choose **Actions**, then **Launch More Like This**."
    - "Review the instance details, make changes if necessary, and click **Launch** to select a key pair and launch your instance."
    - "If there are issues, refer to [Troubleshooting instance launch issues](troubleshooting-launch.md)."
    unsupported:
    - "To use your current instance as a template, go to the Instances page, select the instance, choose ⟦**Launch More Like This**, then **Actions**⟧."
    - "Review the instance details, make changes if necessary, and click **Launch** to select ⟦an IAM role⟧ and launch your instance."
    - "If there are issues, ⟦reboot the instance and⟧ refer to [Troubleshooting instance launch issues](troubleshooting-launch.md)."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-codepipeline-user-guide/pipelines-trigger-source-schedule.md, lines: [39, 60]}
  questions:
  - question: "How do I create a CloudWatch Events rule with a schedule as the event source?"
    supported:
    - "To create a CloudWatch Events rule with a schedule as the event source, you need to call the `put-rule` command with the `--name` and `--schedule-expression` parameters, specifying the desired schedule."
    - "For example, `aws events put-rule --schedule-expression 'cron(15 10 ? * 6L 2002-2005)' --name MyRule2`."
    - "Additionally, ensure that you grant permissions for Amazon CloudWatch Events to use CodePipeline to invoke the rule by creating a trust policy, as outlined in the provided documentation."
    - "The documents explain the process of creating a CloudWatch Events rule with a schedule as the event source, involving the `put-rule` command and specifying the schedule expression, along with granting necessary permissions."
    unsupported:
    - "To create a CloudWatch Events rule with a schedule as the event source, you need to call the `put-rule` command with the `⟦--event-pattern⟧` and `--schedule-expression` parameters, specifying the desired schedule."
    - "For example, `aws ⟦codepipeline⟧ put-rule --schedule-expression 'cron(15 10 ? * 6L 2002-2005)' --name MyRule2`."
    - "Additionally, ensure that you grant permissions for ⟦CodePipeline to use Amazon CloudWatch Events⟧ to invoke the rule by creating a trust policy, as outlined in the provided documentation."
    - "The documents explain the process of creating a CloudWatch Events rule with a schedule as the event source, involving the `put-rule` command and specifying the schedule expression, along with ⟦setting up failure notifications⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/amazon-linux-2-virtual-machine.md, lines: [25, 51]}
  questions:
  - question: "How do I create the `seed.iso` boot disc?"
    supported:
    - "To create the `seed.iso` boot disc, first create a new folder named `seedconfig` and navigate into it."
    - "Then, create a `meta-data` configuration file inside this folder."
    - "Open the `meta-data` file, add specific settings for `local-hostname` and `network-interfaces`, and save it."
    - "Replace placeholders with your desired VM host name and network settings."
    unsupported:
    - "To create the `seed.iso` boot disc, first create a new folder named `⟦meta-data⟧` and navigate into it."
    - "Then, create a `meta-data` configuration file ⟦outside⟧ this folder."
    - "Open the `meta-data` file, add specific settings for `local-hostname` and `⟦ssh-authorized-keys⟧`, and save it."
    - "Replace placeholders with your desired VM host name⟦, which must not exceed 15 characters,⟧ and network settings."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/sms-getting-started-step3.md, lines: [7, 18]}
  questions:
  - question: "How do I create a private workforce?"
    supported:
    - "To create a private workforce, go to the Workers section and select \"Private.\""
    - "In the Email addresses field, enter up to 100 email addresses, including your own, to include yourself in the workforce."
    - "Provide an organization name and a contact email for reporting task issues."
    unsupported:
    - "To create a private workforce, go to the ⟦Job overview⟧ section and select \"Private.\""
    - "In the Email addresses field, enter ⟦at least⟧ 100 email addresses, including your own, to include yourself in the workforce."
    - "Provide an organization name and a contact email for ⟦receiving invoices⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-lambda-developer-guide/with-kinesis-example.md, lines: [89, 112]}
  questions:
  - question: "How do I test the Lambda function?"
    supported:
    - "To test the Lambda function, you need to copy the provided JSON into a file named `input.txt` and save it."
    unsupported:
    - "To test the Lambda function, you need to copy the provided JSON into a file named `⟦input.json⟧` and save it."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-dynamodb-developer-guide/DAX.client.create-user-policy.md, lines: [5, 32]}
  questions:
  - question: "How do I create an IAM user and policy?"
    supported:
    - "Go to the IAM console at [https://console.aws.amazon.com/iam/](https://console.aws.amazon.com/iam/)."
    - "In the navigation pane, select **Users**."
    - "Choose **Add user** and enter a unique user name, like `MyDAXUser`, and select **Programmatic access**."
    - "Click **Next: Permissions**, then choose **Attach existing policies directly**, and **Create policy**."
    - "On the **Create policy** page, select **Create Your Own Policy**."
    - "On the **Review policy** page, provide a unique policy name, description, and paste the following policy document:"
    - "\"Version\": \"2012-10-17\","
    - "\"Version\": \"2012-10-17\" // the first entry of the policy document"
    unsupported:
    - "Go to the ⟦DynamoDB⟧ console at [https://console.aws.amazon.com/iam/](https://console.aws.amazon.com/iam/)."
    - "In the navigation pane, select **⟦Policies⟧**."
    - "Choose **Add user** and enter a unique user name, like `MyDAXUser`, and select **⟦AWS Management Console⟧ access**."
    - "Click **Next: Permissions**, then choose **⟦Add user to group⟧**, and **Create policy**."
    - "On the **⟦Review⟧ policy** page, select **Create Your Own Policy**."
    - "On the **Review policy** page, provide a unique policy name, description, ⟦expiry date,⟧ and paste the following policy document:"
    - "\"Version\": \"⟦2008⟧-10-17\","
    - "⟦\"s3:*\" // or other AWS actions as needed⟧"
    - "⟦\"arn:aws:s3:::my-bucket/*\" // or other S3 resources as needed⟧"
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-sagemaker-developer-guide/sms-getting-started-step2.md, lines: [5, 19]}
  questions:
  - question: "How do I create a labeling job?"
    supported:
    - "To create a labeling job, go to the SageMaker console, select \"Labeling jobs,\" then \"Create labeling job.\""
    - "Provide a unique job name, specify the input and output S3 locations, and assign an IAM role with SageMakerFullAccess permissions."
    unsupported:
    - "To create a labeling job, go to the ⟦S3⟧ console, select \"Labeling jobs,\" then \"Create labeling job.\""
    - "Provide a unique job name, specify the input and output S3 locations, and assign an IAM role with ⟦AmazonS3FullAccess⟧ permissions."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-ec2-user-guide/placement-groups.md, lines: [157, 164]}
  questions:
  - question: "How do I create a partition placement group using the AWS CLI?"
    supported:
    - "To create a partition placement group using the AWS CLI, use the `create-placement-group` command with the `--strategy` parameter set to `partition` and the `--partition-count` parameter set to your desired number of partitions."
    - "For instance, to create a group named `HDFS-Group-A` with five partitions, you would run:"
    - "aws ec2 create-placement-group --group-name HDFS-Group-A --strategy partition --partition-count 5"
    unsupported:
    - "To create a partition placement group using the AWS CLI, use the `create-placement-group` command with the `--strategy` parameter set to `⟦spread⟧` and the `--partition-count` parameter set to your desired number of partitions."
    - "For instance, to create a group named `HDFS-Group-A` with five ⟦instances per partition⟧, you would run:"
    - "aws ec2 create-placement-group ⟦--name⟧ HDFS-Group-A --strategy partition --partition-count 5"
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/USER_StopInstance.md, lines: [59, 70]}
  questions:
  - question: "How do I stop a DB instance?"
    supported:
    - "To stop a DB instance in AWS, sign in to the AWS Management Console, navigate to the RDS console, select the DB instance, choose \"Stop\" under Actions, and optionally create a snapshot before stopping."
    - "Confirm with \"Yes, Stop Now\" or cancel the operation."
    unsupported:
    - "To stop a DB instance in AWS, sign in to the AWS Management Console, navigate to the RDS console, select the DB instance, choose \"Stop\" under Actions, and optionally create a snapshot ⟦after⟧ stopping."
    - "Confirm with \"Yes, Stop Now\" ⟦and type the instance name,⟧ or cancel the operation."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_Storage.md, lines: [215, 233]}
  questions:
  - question: "What is the maximum storage for Oracle on db.t2.small?"
    supported:
    - "The value listed for db.t2.small is 16 in every column."
    unsupported:
    - "The maximum storage for Oracle on db.t2.small is ⟦32 GB⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/aws-lambda-developer-guide/gettingstarted-limits.md, lines: [21, 35]}
  questions:
  - question: "What is the maximum unzipped deployment package size in AWS Lambda?"
    supported:
    - "The maximum unzipped deployment package size in AWS Lambda is 250 MB."
    unsupported:
    - "The maximum unzipped deployment package size in AWS Lambda is ⟦50⟧ MB."
- language: en
  chunks:
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/load-balancer-limits.md, lines: [11, 35]}
  questions:
  - question: "What is the maximum number of load balancers per region?"
    supported:
    - "The maximum number of load balancers per region is 50."
    unsupported:
    - "The maximum number of load balancers per region is ⟦3000⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-rds-user-guide/CHAP_Storage.md, lines: [23, 29]}
  questions:
  - question: "What is the size limit of PostgreSQL database general purpose SSD storage?"
    supported:
    - "The PostgreSQL database general purpose SSD storage can go up to 64 TiB."
    unsupported:
    - "The PostgreSQL database general purpose SSD storage can go up to ⟦16⟧ TiB."
- language: en
  chunks:
  - {file: aws_docs/corpus/elb-application-load-balancers-user-guide/load-balancer-limits.md, lines: [15, 36]}
  questions:
  - question: "What is the maximum number of security groups associated with a load balancer?"
    supported:
    - "The maximum number of security groups associated with a load balancer is 5."
    unsupported:
    - "The maximum number of security groups associated with a load balancer is 5⟦ per Availability Zone⟧."
- language: en
  chunks:
  - {file: aws_docs/corpus/amazon-forecast-developer-guide/aws-forecast-choosing-recipes.md, lines: [9, 20]}
  questions:
  - question: "What are the built-in algorithms in Amazon Forecast?"
    supported:
    - "Amazon Forecast provides six built-in algorithms for forecasting time series, including Autoregressive Integrated Moving Average (ARIMA), CNN-QR (Convolutional Neural Network - Quantile Regression), and DeepAR+."
    - "The answer is: ARIMA, CNN-QR, and DeepAR+."
    unsupported:
    - "Amazon Forecast provides ⟦three⟧ built-in algorithms for forecasting time series, including Autoregressive Integrated Moving Average (ARIMA), CNN-QR (Convolutional Neural Network - Quantile Regression), and DeepAR+."
    - "The answer is: ⟦XGBoost⟧, CNN-QR, and DeepAR+."
- language: de
  chunks:
  - {file: xquad_de/corpus/Rhine.md, lines: [1, 2]}
  questions:
  - question: "Was fließt zwischen Bingen und Bonn?"
    supported:
    - "Der Mittelrhein fließt zwischen Bingen und Bonn."
    unsupported:
    - "Der ⟦Niederrhein⟧ fließt zwischen Bingen und Bonn."
- language: de
  chunks:
  - {file: xquad_de/corpus/Steam_engine.md, lines: [3, 4]}
  questions:
  - question: "Welches Unternehmen entwickelte den erfolgreichsten Dampfmaschinen-Indikator?"
    supported:
    - "Charles Richard entwickelte den erfolgreichsten Dampfmaschinen-Indikator."
    unsupported:
    - "Charles ⟦Porter⟧ entwickelte den erfolgreichsten Dampfmaschinen-Indikator."
- language: de
  chunks:
  - {file: xquad_de/corpus/United_Methodist_Church.md, lines: [3, 4]}
  questions:
  - question: "Was ist die Task Force, die organisiert wurde, um sich mit der Pro-Life-Position zu identifizieren?"
    supported:
    - "Die Task Force, die organisiert wurde, um sich mit der Pro-Life-Position zu identifizieren, ist die TUMAS (Task Force der evangelischen Methodisten für Abtreibung und Sexualität)."
    unsupported:
    - "Die Task Force, die organisiert wurde, um sich mit der Pro-Life-Position zu identifizieren, ist die TUMAS (Task Force der evangelischen Methodisten für ⟦Reproduktionsentscheidungen⟧)."
- language: de
  chunks:
  - {file: xquad_de/corpus/Computational_complexity_theory.md, lines: [3, 4]}
  questions:
  - question: "Als was kann ein String in einem Alphabet bei der Betrachtung von Rechenproblemen beschrieben werden?"
    supported:
    - "Ein String in einem Alphabet kann bei der Betrachtung von Rechenproblemen als Probleminstanz betrachtet werden."
    unsupported:
    - "Ein String in einem Alphabet kann bei der Betrachtung von Rechenproblemen als ⟦Adjazenzmatrix⟧ betrachtet werden."
- language: de
  chunks:
  - {file: xquad_de/corpus/Imperialism.md, lines: [9, 10]}
  questions:
  - question: "Wann begann Frankreich ernsthaft mit dem Wiederaufbau seines Weltreiches?"
    supported:
    - "Frankreich begann nach 1850 ernsthaft mit dem Wiederaufbau seines Weltreiches."
    unsupported:
    - "Frankreich begann ⟦im Jahr⟧ 1850 ernsthaft mit dem Wiederaufbau seines Weltreiches."
