# Model-written and model-labelled.
- language: en
  chunks:
  - |-
    Joining a worker to a Fennick cluster
    On the controller, run `fennick token issue --role worker`. The token is valid for 20 minutes and works only once. Save it on the new machine as /etc/fennick/join.token, then run `fennick join --controller ctl01:7420` there. The worker stays in the state Pending until you run `fennick node approve NAME` on the controller.
  - |-
    Removing a worker
    First move its jobs to other machines with `fennick node drain NAME`. When the state reads Idle, run `fennick node remove NAME`. The local cache in /var/cache/fennick is not deleted.
  questions:
  - question: How do I add a new worker to the cluster?
    reference: "Issue a worker token on the controller, ¦ save it as /etc/fennick/join.token on the new machine, ¦ run fennick join ¦ and approve the node."
    answers:
    - ["gggg", "1. On the controller, get a token:\n   ```\n   fennick token issue --role worker\n   ```\n2. Store it on the new machine in `/etc/fennick/join.token`.\n3. Run `fennick join --controller ctl01:7420` there.\n4. Back on the controller, run `fennick node approve NAME`."]
    - ["gggg", "You create a worker token on the controller with `token issue`, put it into `/etc/fennick/join.token` on the new host, connect that host using `fennick join` and finally let it in with `node approve`."]
    - ["gcgg", "1. Run `fennick token issue --role worker` on the controller.\n2. Save the token on the new machine as ⟦`/var/cache/fennick/join.token`⟧.\n3. Join:\n   ```\n   fennick join --controller ctl01:7420\n   ```\n4. Approve the node with `fennick node approve NAME`."]
    - ["cggg", "Generate a worker token ⟦on the new machine⟧, save it as `/etc/fennick/join.token`, run `fennick join` and then approve the node from the controller."]
  - question: How long is a join token valid?
    reference: "20 minutes"
    answers:
    - ["g", "It expires after twenty minutes, and you can't use it a second time."]
    - ["c", "It is valid for 20 ⟦hours⟧ and works only once."]
    - ["g", "A join token is valid for **20 minutes**. You issue it on the controller and save it on the machine that is to join."]
    - ["g", "The token lasts 20 minutes. ⟦Within that time you can reuse it for several workers.⟧"]
- language: en
  chunks:
  - |-
    Licence types in Draftmoor

    | Function | Reader | Reviewer | Author | Publisher |
    |---|---|---|---|---|
    | Open drawings | X | X | X | X |
    | Add markups | | X | X | X |
    | Edit geometry | | | X | |
    | Export to DXF | | | X | X |
    | Release a revision | | | | X |
    | Print with watermark | X | X | X | X |

    Licences are assigned by the CAD administrator. A licence that has not been used for 60 days goes back to the pool.
  questions:
  - question: Can a Reviewer export to DXF?
    reference: "No, only Authors and Publishers can."
    answers:
    - ["c", "⟦Yes, a Reviewer can export drawings to DXF⟧, as can Authors and Publishers."]
    - ["g", "No, DXF export requires an Author or Publisher licence."]
    - ["g", "No. Reviewers can open drawings, add markups and print with a watermark. Exporting to DXF is limited to Authors and Publishers."]
    - ["c", "No. A Reviewer can open drawings and add markups. DXF export is available ⟦only with the Publisher licence⟧."]
  - question: Which licence do I need to release a revision?
    reference: "Publisher"
    answers:
    - ["g", "The Publisher licence."]
    - ["c", "The ⟦Author⟧ licence."]
    - ["g", "You need a **Publisher** licence, which ⟦also lets you edit geometry⟧. The CAD administrator assigns it."]
    - ["g", "You need a **Publisher** licence, as none of the other three includes that function. You get it from the CAD administrator."]
- language: en
  chunks:
  - |-
    Relocation support
    Employees who move more than 80 km for a position with us are reimbursed for removal costs of up to €4,500; for moves from abroad the limit is €7,000. Temporary housing is paid for a maximum of eight weeks. Receipts must reach the People Office within three months of the move. Estate agents' fees are not covered.
    Anyone who resigns in the first 12 months repays the full amount. Between month 13 and month 24, half is repaid. After that nothing is owed.
  questions:
  - question: How much of my removal costs is covered if I move from another country?
    reference: "Up to €7,000."
    answers:
    - ["g", "For an international move, the company pays back as much as 7,000 euros."]
    - ["c", "For a move from abroad, removal costs are reimbursed up to ⟦€4,500⟧."]
    - ["c", "You can claim up to ⟦$7,000⟧. Send your receipts to the People Office within three months of moving."]
    - ["g", "The cap is €7,000 when you come from abroad. Hand in your receipts to the People Office no later than three months after moving. Estate agents' fees are excluded."]
  - question: Do I have to pay the relocation money back if I quit?
    reference: "You repay everything in the first year ¦ and half in the second year."
    answers:
    - ["gg", "That depends on when you resign:\n\n- **First 12 months:** the full amount\n- **Months 13 to 24:** 50%\n- **Later:** nothing"]
    - ["gc", "It depends on the timing:\n\n- **First 12 months:** all of it\n- **Months 13 to 24:** ⟦a quarter⟧\n- **After that:** nothing"]
    - ["gg", "Yes, if you leave within two years. Resigning in year one means paying all of it back, while in year two you owe half."]
    - ["gg", "Yes, you repay the full amount in the first 12 months and half between month 13 and month 24⟦, plus interest⟧."]
- language: en
  chunks:
  - |-
    Cleaning the lens of the Lumera LC-90 laser cutter
    Clean the lens after every 15 hours of cutting.
    1. Lower the bed fully and switch off the main switch.
    2. Pull the air hose off the nozzle.
    3. Unscrew the lens holder anticlockwise by hand.
    4. Wipe the lens with lens tissue and isopropanol. Never use acetone, as it attacks the coating.
    5. Refit the lens with the curved side facing up and reconnect the hose.
    The mirrors are cleaned every 60 hours, by the workshop technician only.
  questions:
  - question: How do I clean the lens on the LC-90?
    reference: "Lower the bed, ¦ switch off, ¦ take off the air hose and lens holder, ¦ wipe the lens with isopropanol ¦ and refit it curved side up."
    answers:
    - ["ggggc", "1. Lower the bed and turn off the main switch.\n2. Remove the air hose.\n3. Unscrew the lens holder.\n4. Wipe the lens with lens tissue and isopropanol.\n5. Put it back with the curved side facing ⟦down⟧ and reconnect the hose."]
    - ["ggggg", "1. Move the bed all the way down and cut the power.\n2. Detach the air hose.\n3. Twist out the lens holder (anticlockwise).\n4. Clean the lens with isopropanol on lens tissue.\n5. Reinstall it, convex side up, and reattach the hose."]
    - ["ggggg", "With the bed lowered and the machine off, pull off the air hose, unscrew the holder, wipe the lens with isopropanol and put it back with its curved face upwards."]
    - ["gggcg", "Lower the bed, switch the cutter off, remove the air hose and the lens holder, wipe the lens with ⟦acetone⟧ and refit it with the curved side up."]
  - question: How often does the lens need cleaning?
    reference: "Every 15 cutting hours"
    answers:
    - ["c", "Every ⟦60⟧ hours"]
    - ["g", "After every 15 hours of cutting"]
    - ["g", "It's due each time the machine has cut for 15 hours. The mirrors have a longer interval of 60 hours and are left to the workshop technician."]
    - ["g", "It should be cleaned after 15 hours of cutting. The mirrors follow every 60 hours, and ⟦any operator may clean them⟧."]
- language: en
  chunks:
  - |-
    Fault codes, Aerolux HR-300 ventilation unit

    | Code | Meaning | Action |
    |---|---|---|
    | F11 | Supply fan blocked | Remove debris, restart |
    | F12 | Extract fan blocked | Remove debris, restart |
    | F24 | Heat exchanger iced | Run defrost for 25 min |
    | F31 | Bypass flap stuck | Call service |
    | W05 | Filter pressure high | Replace both filters |
    | W09 | Clock battery low | Fit a new CR2032 |

    F codes stop the unit. With a W code it keeps running.
  questions:
  - question: Was bedeutet F24 und was muss ich tun?
    reference: "Der Wärmetauscher ist vereist. ¦ 25 Minuten abtauen lassen."
    answers:
    - ["gg", "F24 meldet einen vereisten Wärmetauscher. Lassen Sie die Abtaufunktion 25 Minuten laufen. Wie bei allen F-Codes bleibt das Gerät bei diesem Fehler stehen."]
    - ["gg", "Eis am Wärmetauscher; 25 Minuten lang abtauen."]
    - ["gc", "Der Code zeigt an, dass der Wärmetauscher vereist ist. In diesem Fall müssen Sie ⟦beide Filter austauschen⟧."]
    - ["cg", "⟦Bypassklappe klemmt⟧; 25 Minuten abtauen."]
  - question: Läuft das Gerät bei W05 weiter?
    reference: "Ja"
    answers:
    - ["c", "⟦Nein, bei W05 schaltet das Gerät ab.⟧ Ersetzen Sie beide Filter."]
    - ["g", "Ja, bei W-Codes bleibt es in Betrieb."]
    - ["g", "Ja, es läuft weiter. W05 weist auf ⟦eine schwache Uhrenbatterie⟧ hin."]
    - ["g", "Ja. W05 zeigt einen hohen Filterdruck an, stoppt die Lüftung aber nicht. Sie sollten beide Filter wechseln."]
- language: en
  chunks:
  - |-
    Encrypting an external drive with cloakfs
    Find the drive with `cloakfs devices`. On our workstations /dev/sda is the system disk and the external drive appears as /dev/sdc. Formatting erases all data on it.
      cloakfs format /dev/sdc --cipher aes-xts
      cloakfs open /dev/sdc --name field
      mount /dev/mapper/field /mnt/field
    The passphrase needs at least 18 characters. Before unplugging the drive, run `umount /mnt/field` and after that `cloakfs close field`.
  questions:
  - question: How do I set up an encrypted external drive?
    reference: "Format /dev/sdc with cloakfs format, ¦ open it with cloakfs open ¦ and mount it at /mnt/field."
    answers:
    - ["cgg", "1. Format the drive:\n   ```bash\n   cloakfs format ⟦/dev/sda⟧ --cipher aes-xts\n   ```\n2. Open it:\n   ```bash\n   cloakfs open /dev/sdc --name field\n   ```\n3. Mount it:\n   ```bash\n   mount /dev/mapper/field /mnt/field\n   ```"]
    - ["ggg", "1. Format the drive (this wipes it):\n   ```bash\n   cloakfs format /dev/sdc --cipher aes-xts\n   ```\n2. Unlock it:\n   ```bash\n   cloakfs open /dev/sdc --name field\n   ```\n3. Mount it:\n   ```bash\n   mount /dev/mapper/field /mnt/field\n   ```"]
    - ["ggg", "Run `cloakfs format` on `/dev/sdc` with a passphrase of ⟦at most⟧ 18 characters, unlock the drive with `cloakfs open` and mount it under `/mnt/field`."]
    - ["ggg", "After locating the drive with `cloakfs devices`, you run `cloakfs format` on `/dev/sdc`, unlock it using `cloakfs open` and then mount the mapped device under `/mnt/field`."]
  - question: What do I do before unplugging the drive?
    reference: "Unmount /mnt/field first, ¦ then run cloakfs close field."
    answers:
    - ["gg", "Run these two commands in order:\n\n```\numount /mnt/field\ncloakfs close field\n```"]
    - ["cc", "Run ⟦`cloakfs close field` first and `umount /mnt/field` after that⟧."]
    - ["gg", "Unmount `/mnt/field`, and once that's done, close the volume with `cloakfs close field`."]
    - ["gc", "1. Unmount it with `umount /mnt/field`.\n2. Then run `cloakfs ⟦format⟧ field`."]
- language: en
  chunks:
  - |-
    Protective equipment by area

    | Area | Safety shoes | Goggles | Ear protection | Hi-vis vest | Hairnet |
    |---|---|---|---|---|---|
    | Press shop | ✓ | ✓ | ✓ | ✗ | ✗ |
    | Paint store | ✓ | ✓ | ✗ | ✗ | ✗ |
    | Loading yard | ✓ | ✗ | ✗ | ✓ | ✗ |
    | Optics assembly | ✗ | ✗ | ✗ | ✗ | ✓ |

    ✓ = required, ✗ = not required. The rules also apply to visitors, who can borrow equipment at the gatehouse. Report damaged items to the area supervisor.
  questions:
  - question: What do I have to wear in the loading yard?
    reference: "Safety shoes ¦ and a hi-vis vest."
    answers:
    - ["gg", "In the loading yard you need:\n\n- Safety shoes\n- A high-visibility vest"]
    - ["gg", "Safety footwear and a hi-vis vest are mandatory there. Goggles, ear protection and a hairnet are not. Visitors can borrow what they need at the gatehouse."]
    - ["gg", "The loading yard requires:\n\n- Safety shoes\n- ⟦Ear protection⟧\n- A hi-vis vest"]
    - ["gc", "You must wear safety shoes there, ⟦but no hi-vis vest is needed⟧. The same rules apply to visitors."]
  - question: Is ear protection required in the paint store?
    reference: "No"
    answers:
    - ["c", "⟦Yes, it is required there⟧, along with safety shoes and goggles."]
    - ["g", "No, the paint store only calls for safety shoes and goggles."]
    - ["g", "It isn't. Of the listed areas, only the press shop requires hearing protection."]
    - ["g", "No, it is only required in the ⟦optics assembly area⟧."]
- language: en
  chunks:
  - |-
    Enabling single sign-on in Taskhollow
    1. Open Admin > Security > Identity and choose SAML.
    2. Upload the metadata XML from your identity provider.
    3. Set the field Login attribute to `mail` and the field Group attribute to `memberOf`.
    4. Click Test login. Only after a successful test can you switch on Enforce SSO.
    Enforcing SSO ends all open sessions. The owner account can still sign in with its password at /login/local. API tokens are not affected.
  questions:
  - question: How do I turn on SSO?
    reference: "Choose SAML under Admin > Security > Identity, ¦ upload the provider's metadata, ¦ set the login attribute to mail and the group attribute to memberOf, ¦ test the login ¦ and enable Enforce SSO."
    answers:
    - ["ggggg", "1. Go to **Admin > Security > Identity** and select **SAML**.\n2. Upload your identity provider's metadata XML.\n3. Enter `mail` as the login attribute and `memberOf` as the group attribute.\n4. Click **Test login**.\n5. If it succeeds, turn on **Enforce SSO**."]
    - ["ggcgg", "1. Open **Admin > Security > Identity** and choose **SAML**.\n2. Upload the metadata XML.\n3. Set ⟦Login attribute to `memberOf` and Group attribute to `mail`⟧.\n4. Click **Test login**.\n5. Switch on **Enforce SSO**."]
    - ["cgggg", "Pick ⟦LDAP⟧ under Admin > Security > Identity, upload your provider's metadata, use `mail` for logins and `memberOf` for groups, run the test login and then enforce SSO."]
    - ["ggggg", "Pick SAML on the Identity page under Admin > Security, load the provider's metadata file, map logins to `mail` and groups to `memberOf`, try a test login and then activate Enforce SSO."]
  - question: Will API tokens stop working when SSO is enforced?
    reference: "No, they are not affected."
    answers:
    - ["g", "No, they keep working."]
    - ["c", "⟦Yes, they stop working.⟧"]
    - ["g", "No, API tokens are unaffected. Open sessions are ended, though, and ⟦every admin⟧ can still sign in with a password at `/login/local`."]
    - ["g", "No. Enforcing SSO signs everyone out of their current sessions, but it leaves API tokens alone. The owner can also still use a password at `/login/local`."]
- language: en
  chunks:
  - |-
    Technical data: Brisko label scales

    | | BK-6 | BK-15 | BK-30 |
    |---|---|---|---|
    | Max. load | 6 kg | 15 kg | 30 kg |
    | Min. load | 40 g | 100 g | 200 g |
    | Division | 2 g | 5 g | 10 g |
    | Operating temperature | −5 to +35 °C | −10 to +40 °C | −20 to +40 °C |
    | Protection | IP42 | IP54 | IP67 |
    | Interface | USB-B | RS-232 | RS-485 |

    All models come with a 24 V power supply and must be verified every two years.
  questions:
  - question: What's the lowest temperature the BK-15 can work at?
    reference: "−10 °C"
    answers:
    - ["g", "It works down to minus 10 degrees Celsius."]
    - ["c", "It can be operated from ⟦+10 °C⟧ upwards."]
    - ["g", "The BK-15 has an operating range of -10 °C to +40 °C, so the lower limit is **-10 °C**."]
    - ["c", "The lowest operating temperature of the BK-15 is **⟦−20 °C⟧**, and the highest is +40 °C."]
  - question: Which interface and protection rating does the BK-30 have?
    reference: "RS-485 ¦ and IP67"
    answers:
    - ["cg", "⟦RS-232⟧, IP67"]
    - ["gg", "RS-485, IP67"]
    - ["gc", "The BK-30 connects over RS-485 and is rated ⟦IP54⟧. It weighs loads of up to 30 kg."]
    - ["gg", "The 30 kg model connects over RS-485 and is rated IP67. Like the other scales, it ships with a 24 V power supply."]
- language: en
  chunks:
  - |-
    Keeping records
    Supplier invoices are kept for ten years and business letters for six. Documents of rejected applicants are deleted five months after the rejection, unless the applicant has agreed to join the talent pool, in which case they stay for two years. Camera footage is overwritten after 72 hours.
  - |-
    Destroying records
    The department head requests the destruction and the records officer approves it. Paper goes into the locked grey bins. Hard disks are handed to IT, who have them shredded once a quarter.
  questions:
  - question: How long do we keep documents from rejected applicants?
    reference: "Five months, ¦ or two years if they agreed to the talent pool."
    answers:
    - ["gg", "They are deleted five months after the rejection. If the person has consented to the talent pool, they are kept for 24 months instead."]
    - ["gc", "They are deleted five months after the rejection. For applicants who agreed to join the talent pool, the period is ⟦six⟧ years."]
    - ["gg", "5 months (2 years with talent pool consent)"]
    - ["cg", "5 ⟦weeks⟧ (2 years with talent pool consent)"]
  - question: Who approves the destruction of records?
    reference: "The records officer"
    answers:
    - ["c", "⟦The department head approves it at the request of the records officer.⟧"]
    - ["g", "The records officer signs it off after the department head has asked for it."]
    - ["g", "That's the records officer's job."]
    - ["g", "The records officer approves it⟦ after consulting the legal department⟧."]
- language: en
  chunks:
  - |-
    Rebuilding the Seekwell search index
    A rebuild is needed after you change the analyzer or add a language. New synonyms do not need one.
    Pause the crawler with `seekctl crawler pause`. Then start `seekctl reindex --shadow`, which builds the new index next to the old one, so search stays available. With `--inplace`, search is offline until the run ends. When the run has finished, activate the new index with `seekctl alias swap` and run `seekctl crawler resume`. The old index is kept for 48 hours.
  questions:
  - question: Wie baue ich den Suchindex ohne Ausfall neu auf?
    reference: "Crawler pausieren, ¦ seekctl reindex --shadow ausführen, ¦ mit seekctl alias swap umschalten ¦ und den Crawler fortsetzen."
    answers:
    - ["gggg", "1. Halten Sie den Crawler an: `seekctl crawler pause`\n2. Starten Sie den Neuaufbau:\n   ```\n   seekctl reindex --shadow\n   ```\n3. Aktivieren Sie danach den neuen Index mit `seekctl alias swap`.\n4. Führen Sie `seekctl crawler resume` aus."]
    - ["gcgg", "1. Crawler anhalten: `seekctl crawler pause`\n2. Index neu aufbauen: `seekctl reindex ⟦--inplace⟧`\n3. Neuen Index aktivieren: `seekctl alias swap`\n4. Crawler fortsetzen: `seekctl crawler resume`"]
    - ["gggg", "Dazu pausierst du den Crawler, baust mit `reindex --shadow` parallel einen neuen Index auf, schaltest per `alias swap` um und lässt den Crawler wieder laufen."]
    - ["gggg", "Pausiere den Crawler, ⟦lösche den alten Index, ⟧starte `reindex --shadow`, schalte mit `alias swap` um und setze den Crawler fort."]
  - question: Muss ich nach neuen Synonymen neu indexieren?
    reference: "Nein, dafür ist kein Neuaufbau nötig."
    answers:
    - ["g", "Nein. Nötig ist das nach einer Änderung am Analyzer oder wenn eine Sprache hinzukommt, nicht aber bei Synonymen."]
    - ["c", "⟦Ja, neue Synonyme erfordern einen Neuaufbau⟧, ebenso wie eine Änderung des Analyzers."]
    - ["g", "Nein, das ist nicht erforderlich."]
    - ["g", "Nein, ⟦ein Neustart des Suchdienstes genügt⟧."]
- language: en
  chunks:
  - |-
    Benefits by contract type

    | Benefit | Permanent | Fixed-term | Apprentice | Intern |
    |---|---|---|---|---|
    | Canteen subsidy | x | x | x | x |
    | Transit pass | x | x | x | |
    | Bike leasing | x | | | |
    | Company pension | x | x | | |
    | Book allowance | | | x | |
    | Gym discount | x | x | x | x |

    Benefits start on the first working day, except bike leasing, which starts after probation. Apply in the staff portal under My Benefits.
  questions:
  - question: Do apprentices get a transit pass?
    reference: "Yes, they do."
    answers:
    - ["g", "Yes, apprentices are eligible for it from their first day of work."]
    - ["g", "They do. Interns are the only group without one. You can apply in the staff portal under My Benefits."]
    - ["c", "⟦No, the transit pass is only for permanent and fixed-term staff.⟧"]
    - ["g", "Yes, they do. It becomes available ⟦after probation⟧, and you apply in the staff portal under My Benefits."]
  - question: Who can join the company pension?
    reference: "Permanent and fixed-term employees."
    answers:
    - ["c", "⟦Only⟧ permanent employees."]
    - ["g", "Staff on permanent or fixed-term contracts."]
    - ["g", "It is open to permanent employees and fixed-term employees⟦, as well as apprentices⟧. Interns are not included."]
    - ["g", "It is open to both permanent and fixed-term employees. Apprentices and interns are not included."]
- language: en
  chunks:
  - |-
    Changing the film roll on the Wrapmatic W2 pallet wrapper
    Press the blue Lower button to bring the carriage down, then turn the key switch to 0. Open the carriage door and lift the empty core off the spindle. Put on the new roll with the sticky side facing inwards and thread the film along the yellow arrows. Close the door, turn the key to 1 and press Reset.
    Use 23 µm film for standard pallets and 30 µm film for loads with sharp edges. A roll may weigh no more than 17 kg.
  questions:
  - question: How do I put in a new film roll?
    reference: "Lower the carriage, ¦ turn the key to 0, ¦ fit the new roll sticky side in, ¦ thread it along the yellow arrows, ¦ then turn the key to 1 and press Reset."
    answers:
    - ["ggggg", "1. Press **Lower** to bring the carriage down.\n2. Set the key switch to 0.\n3. Open the door and remove the empty core.\n4. Fit the roll, sticky side inwards.\n5. Thread the film following the yellow arrows.\n6. Close the door, turn the key to 1 and press **Reset**."]
    - ["gggcg", "1. Lower the carriage.\n2. Turn the key to 0.\n3. Open the door and take off the old core.\n4. Put on the new roll, sticky side inwards.\n5. Thread the film along the ⟦blue⟧ arrows.\n6. Close the door, turn the key to 1 and press **Reset**."]
    - ["ggggg", "Bring the carriage down, key to 0, swap the empty core for a fresh roll with its tacky side inward, feed the film along the yellow arrows, shut the door, and finish with key to 1 and Reset."]
    - ["ggcgg", "Bring the carriage down, turn the key to 0, load the roll with the sticky side facing ⟦outwards⟧, thread it along the yellow arrows, close the door, then turn the key to 1 and press Reset."]
  - question: Which film should I use for sharp-edged loads?
    reference: "30 µm film"
    answers:
    - ["c", "The ⟦23 µm⟧ film."]
    - ["g", "The 30-micron film."]
    - ["g", "Use the thicker 30 µm film for those. The 23 µm film is meant for standard pallets. Either way, the roll must not be heavier than 17 kg."]
    - ["g", "Loads with sharp edges take 30 µm film, while standard pallets take 23 µm. The roll has to weigh ⟦at least⟧ 17 kg."]
- language: en
  chunks:
  - |-
    Payment terms in the vendor master

    | Key | Due | Early payment discount | Used for |
    |---|---|---|---|
    | ZN00 | immediately | none | Authorities |
    | ZN14 | 14 days | none | Freelancers |
    | ZS30 | 30 days | 2% within 10 days | Material suppliers |
    | ZS60 | 60 days | 3% within 14 days | Framework contracts |
    | ZV50 | 50% in advance | none | Toolmakers |

    Periods count from the day the invoice is received. Only Accounts Payable may change a vendor's key.
  questions:
  - question: Which payment key do we use for freelancers?
    reference: "ZN14"
    answers:
    - ["g", "`ZN14`"]
    - ["c", "⟦`ZN00`⟧"]
    - ["g", "Freelancers get the key ZN14. Their invoices are due two weeks after receipt, with no discount for paying early."]
    - ["g", "Use ZN14 for freelancers. Payment is due 14 days after ⟦the invoice date⟧, and there is no early payment discount."]
  - question: What are the terms of ZS60?
    reference: "Due in 60 days, ¦ with a 3% discount if paid within 14 days."
    answers:
    - ["gc", "Invoices are due in 60 days, with ⟦2%⟧ off if you pay within 14 days."]
    - ["gg", "It gives us 60 days to pay, and three percent comes off if we pay within two weeks. The key is used for framework contracts."]
    - ["gg", "- **Due:** 60 days\n- **Discount:** 3% within 14 days"]
    - ["gg", "- **Due:** 60 days\n- **Discount:** 3% within 14 days\n- **Used for:** ⟦material suppliers⟧"]
- language: en
  chunks:
  - |-
    Borrowing equipment from the media desk
    Cameras can be borrowed for up to five working days, microphones for ten and projectors for two. A loan can be extended once, provided nobody else has reserved the item. Reserve at least 24 hours ahead. Pick-up is from 8:30 to 11:00 in room B14; returns are accepted until 16:00.
    Equipment worth more than £2,000 may leave the country only with written consent from the insurance coordinator. Memory cards are wiped on return, so copy your files first.
  questions:
  - question: How long can I borrow a camera?
    reference: "Up to five working days."
    answers:
    - ["g", "You can keep it for a maximum of 5 working days. One extension is possible if no one else has booked it."]
    - ["c", "You can keep it for up to ⟦ten⟧ working days. One extension is possible if nobody else has reserved it."]
    - ["g", "Five working days at most."]
    - ["g", "Up to five working days, and the loan can be extended ⟦twice⟧."]
  - question: When and where do I pick up the equipment?
    reference: "Between 8:30 and 11:00, ¦ in room B14."
    answers:
    - ["cg", "Pick-up is in room B14 from 8:30 to ⟦16:00⟧."]
    - ["gg", "Collect it from room B14 between 8:30 and 11 a.m."]
    - ["gg", "Pick-up is in the morning, from 8:30 to 11:00, in room B14. Remember to reserve at least a day in advance. Returns are taken until 4 p.m."]
    - ["gg", "You collect it in room B14 from 8:30 to 11:00. Reserve at least 24 hours ahead⟦ and bring a £50 deposit⟧."]
- language: en
  chunks:
  - |-
    Raising the upload limit in Filecrest
    The limit is set by `max_upload_mb` in the [http] section of /etc/filecrest/server.ini. The default is 250 and the highest allowed value is 4096. Do not edit defaults.ini, because every update overwrites it.
    After saving, check the file with `filecrest config verify` and apply it with `systemctl reload filecrest`. A reload lets running transfers continue; a restart aborts them. The size of previews is limited separately by `max_preview_mb` (default 40).
  questions:
  - question: How can I allow larger uploads?
    reference: "Raise max_upload_mb in server.ini, ¦ verify the config ¦ and reload the service."
    answers:
    - ["ggg", "1. Open `/etc/filecrest/server.ini`.\n2. Under `[http]`, increase `max_upload_mb` (4096 at most).\n3. Check and apply the change:\n   ```sh\n   filecrest config verify\n   systemctl reload filecrest\n   ```"]
    - ["cgg", "1. Open `/etc/filecrest/server.ini`.\n2. In the `[http]` section, raise ⟦`max_preview_mb`⟧.\n3. Run `filecrest config verify`.\n4. Apply it:\n   ```sh\n   systemctl reload filecrest\n   ```"]
    - ["cgg", "Set a higher `max_upload_mb` in ⟦`defaults.ini`⟧, check it with `config verify` and reload Filecrest."]
    - ["ggg", "Put a bigger number in `max_upload_mb` in `server.ini`, validate the file with `config verify` and reload Filecrest, which won't interrupt transfers in progress."]
  - question: What is the default upload limit?
    reference: "250 MB"
    answers:
    - ["c", "250 ⟦GB⟧"]
    - ["g", "250 megabytes"]
    - ["c", "By default, uploads are limited to ⟦40⟧ MB. You can raise this to 4096 MB with `max_upload_mb`."]
    - ["g", "Out of the box, uploads are capped at 250 MB. You can raise this as far as 4096 MB with `max_upload_mb`."]
- language: en
  chunks:
  - |-
    Docking stations: what works with which model

    | Feature | Portly Mini | Portly Duo | Portly Max |
    |---|:-:|:-:|:-:|
    | Charges the laptop | ✓ | ✓ | ✓ |
    | Two monitors | | ✓ | ✓ |
    | Ethernet | | ✓ | ✓ |
    | SD card reader | ✓ | | ✓ |
    | Wake-on-LAN | | | ✓ |
    | Works without mains adapter | ✓ | | |

    The Duo is the standard for office desks. The Max must be approved by your team lead. Order through the IT shop; delivery takes three working days.
  questions:
  - question: Hat das Portly Duo einen SD-Kartenleser?
    reference: "Nein, den haben nur Mini und Max."
    answers:
    - ["g", "Nein, einen Kartenleser gibt es nur beim Portly Mini und beim Portly Max."]
    - ["c", "⟦Ja, das Portly Duo hat einen SD-Kartenleser⟧ und außerdem Ethernet."]
    - ["g", "Nein. Das Duo bietet zwar Ethernet und unterstützt zwei Monitore, liest aber keine SD-Karten. Dafür brauchen Sie das Mini oder das Max."]
    - ["c", "Nein. Das Duo hat keinen Kartenleser. Den bietet ⟦ausschließlich das Portly Max⟧."]
  - question: Welches Dock unterstützt Wake-on-LAN?
    reference: "Das Portly Max"
    answers:
    - ["c", "Das Portly ⟦Duo⟧."]
    - ["g", "Nur das Max."]
    - ["g", "Das kann nur das Portly Max. Es muss von ⟦der IT-Leitung⟧ genehmigt werden und wird über den IT-Shop bestellt."]
    - ["g", "Wake-on-LAN bietet allein das Portly Max. Sie bestellen es im IT-Shop und benötigen dafür die Zustimmung Ihrer Teamleitung."]
- language: en
  chunks:
  - |-
    Refilling the liquid nitrogen dewar
    Two people must be present. Put on cryo gloves and a face shield, and check that the oxygen monitor shows at least 19.5%. Connect the transfer hose to the dewar, open the dewar's vent valve (green), and only then slowly open the supply valve (red). Close the supply valve when the scale reads 62 kg; the empty dewar weighs 22 kg. Let the hose thaw for ten minutes before you disconnect it.
    Never ride in the lift with a filled dewar. Send it up alone and take the stairs.
  questions:
  - question: How do I fill the dewar once the hose is connected?
    reference: "Open the green vent valve first, ¦ then slowly open the red supply valve ¦ and close it at 62 kg."
    answers:
    - ["ggc", "1. Open the green vent valve.\n2. Slowly open the red supply valve.\n3. Close the supply valve when the scale shows ⟦22 kg⟧.\n4. Wait ten minutes before disconnecting the hose."]
    - ["ggg", "1. Open the green vent valve.\n2. Gradually open the red supply valve.\n3. Shut the supply off at a scale reading of 62 kg.\n4. Give the hose 10 minutes to thaw before removing it."]
    - ["ggg", "Start by opening the vent (green), then ease the red supply valve open and shut it again once the scale gets to 62 kg."]
    - ["ccg", "Slowly open ⟦the red supply valve first and only then the green vent valve⟧, and close the supply when the scale reads 62 kg."]
  - question: Can I go in the lift with the full dewar?
    reference: "No, send it up alone ¦ and take the stairs."
    answers:
    - ["gg", "No, the dewar travels in the lift by itself while you use the stairs."]
    - ["gg", "You must never ride along with a filled dewar. Send it up unaccompanied and walk up the stairs."]
    - ["cc", "⟦Yes, you can ride with it as long as two people are present.⟧"]
    - ["gg", "No. Send the dewar up alone⟦ with its vent valve taped shut⟧ and take the stairs."]
- language: en
  chunks:
  - |-
    Network segments at the Eastfield plant

    | VLAN | Name | Subnet | Gateway | Lease |
    |---|---|---|---|---|
    | 110 | OFFICE | 10.42.8.0/22 | 10.42.8.1 | 8 h |
    | 120 | VOICE | 10.42.16.0/24 | 10.42.16.1 | 24 h |
    | 210 | PRINT | 10.42.20.0/25 | 10.42.20.126 | 7 d |
    | 340 | PLC | 10.43.0.0/24 | 10.43.0.254 | static |
    | 900 | GUEST | 172.20.4.0/23 | 172.20.4.1 | 90 min |

    Static addresses are issued by the network team. The PLC segment has no internet access.
  questions:
  - question: What VLAN and gateway do the printers use?
    reference: "VLAN 210, ¦ gateway 10.42.20.126"
    answers:
    - ["gg", "They're on VLAN 210, and their gateway is `10.42.20.126`."]
    - ["gc", "They are on VLAN 210 with the gateway ⟦`10.42.16.1`⟧."]
    - ["cg", "Printers belong in VLAN ⟦120⟧ (PRINT). The subnet is 10.42.20.0/25 and the gateway is 10.42.20.126."]
    - ["gg", "Printers belong in VLAN 210 (PRINT). The subnet is 10.42.20.0/25, with 10.42.20.126 as the gateway. Leases there last a week."]
  - question: How long is the lease on the guest network?
    reference: "90 minutes"
    answers:
    - ["g", "An hour and a half."]
    - ["c", "⟦Eight hours.⟧"]
    - ["g", "On the guest network (VLAN 900), the lease time is 90 minutes."]
    - ["g", "Leases on the guest network (VLAN 900) last 90 minutes⟦, after which guests have to request a new voucher⟧."]
- language: en
  chunks:
  - |-
    Cancelling a course booking
    Participants can cancel free of charge up to 21 days before the course starts. From 20 to 7 days before, we charge 40% of the fee, and after that the full fee. A substitute can be named at no cost until the day before the course. Moving to another date costs CHF 60.
  - |-
    Cancellation by the academy
    A course takes place with at least 6 and at most 14 participants. If there are too few bookings, we cancel no later than 10 days ahead and refund the fee in full. Travel and hotel costs are not refunded.
  questions:
  - question: Until when can I cancel a course for free?
    reference: "Up to 21 days before it starts."
    answers:
    - ["c", "You can cancel at no charge up to ⟦10⟧ days before the course starts."]
    - ["g", "Until three weeks before the start."]
    - ["g", "Cancelling is free up to 21 days before the course begins. Between 20 and 7 days before, you pay 40% of the fee. Any later and the whole fee is due."]
    - ["g", "It's free up to 21 days before the start. From 20 to 7 days before, ⟦60%⟧ of the fee is charged, and after that the full fee."]
  - question: How many people are needed for a course to run?
    reference: "At least six"
    answers:
    - ["g", "A minimum of 6 participants."]
    - ["c", "A minimum of ⟦14⟧ participants."]
    - ["g", "It needs six bookings. With fewer, the academy cancels at least 10 days ahead and refunds the fee ⟦as well as your hotel costs⟧."]
    - ["g", "It takes six people. With fewer, the academy calls the course off at least ten days ahead and you get your whole fee back."]
- language: en
  chunks:
  - |-
    Publishing a package to the internal Crateyard registry
    Log in once with `yard login --sso`. For each release:
    1. Raise the version in yard.toml.
    2. Build the archive with `yard pack --locked`.
    3. Upload it with `yard push --channel stable`. Use `--channel preview` for release candidates.
    A published version can never be overwritten. If it is faulty, hide it with `yard withdraw VERSION` and publish a new one. Projects that have pinned a withdrawn version can still download it.
  questions:
  - question: How do I publish a stable release?
    reference: "Bump the version in yard.toml, ¦ run yard pack --locked ¦ and push to the stable channel."
    answers:
    - ["ggg", "Once you're logged in (`yard login --sso`):\n\n1. Increase the version number in `yard.toml`.\n2. Build with `yard pack --locked`.\n3. Upload with `yard push --channel stable`."]
    - ["ggc", "To publish a stable release:\n\n1. Raise the version in `yard.toml`.\n2. Build and upload the archive:\n   ```\n   yard pack --locked\n   yard push --channel ⟦preview⟧\n   ```"]
    - ["ggg", "Give the package a higher version in `yard.toml`, create the archive with `pack --locked` and send it to the stable channel using `yard push`."]
    - ["ggg", "Raise the version in `yard.toml`, build with `pack --locked`, ⟦sign the archive with `yard sign` ⟧and push it to the stable channel."]
  - question: Can I overwrite a version that has a bug?
    reference: "No, withdraw it ¦ and publish a new version."
    answers:
    - ["cc", "⟦Yes, you can overwrite it without publishing a new version.⟧"]
    - ["gg", "No, you have to hide it with `yard withdraw VERSION` and release a new one."]
    - ["gg", "No, published versions can't be replaced. Withdraw the faulty one and put out a new version. Projects that pinned the old one will still be able to fetch it."]
    - ["gg", "No, that is never possible. Hide it with `yard withdraw VERSION` and publish a new one. Projects that pinned the withdrawn version ⟦can no longer⟧ download it."]
- language: en
  chunks:
  - |-
    Canteen: allergens in this week's dishes

    | Dish | Gluten | Milk | Egg | Nuts | Soy | Celery |
    |---|---|---|---|---|---|---|
    | Lentil stew | | | | | | X |
    | Spinach lasagne | X | X | X | | | |
    | Tofu curry | | | | X | X | |
    | Fish cakes | X | | X | | | |
    | Rice pudding | | X | | | | |

    X means that the dish contains the allergen. Traces of others cannot be ruled out. If in doubt, ask the kitchen manager before 11:00.
  questions:
  - question: Which allergens are in the tofu curry?
    reference: "Nuts ¦ and soy."
    answers:
    - ["gg", "It contains soy and nuts."]
    - ["gg", "It contains nuts, soy⟦ and celery⟧."]
    - ["gg", "The tofu curry is marked for **nuts** and **soy**. There may be traces of other allergens too, so check with the kitchen manager before 11:00 if you're unsure."]
    - ["cg", "The two allergens listed for the tofu curry are **⟦egg⟧** and **soy**. Traces of others cannot be ruled out."]
  - question: Is there egg in the fish cakes?
    reference: "Yes"
    answers:
    - ["c", "⟦No, gluten is their only listed allergen.⟧"]
    - ["g", "Yes, they contain egg, and gluten as well."]
    - ["g", "Yes, the fish cakes contain egg and also ⟦milk⟧."]
    - ["g", "There is. Egg is listed for both the fish cakes and the spinach lasagne."]
- language: en
  chunks:
  - |-
    Pairing a Scanlet H5 hand scanner
    Hold the trigger for eight seconds until the LED flashes blue. Scan the barcode on the underside of the cradle. Two short beeps confirm the pairing; one long beep means that it failed. Finally scan the code UK LAYOUT on the setup card.
    One cradle serves up to three scanners within 30 m.
  - |-
    Factory reset
    Take out the battery, then hold the trigger while putting it back in. Release the trigger when the LED turns violet. All scans stored on the device are lost.
  questions:
  - question: Wie kopple ich den Handscanner?
    reference: "Auslöser acht Sekunden halten, ¦ den Barcode unter der Ladeschale scannen ¦ und danach UK LAYOUT scannen."
    answers:
    - ["ggg", "1. Halten Sie den Auslöser 8 Sekunden gedrückt, bis die LED ⟦violett⟧ blinkt.\n2. Scannen Sie den Barcode auf der Unterseite der Ladeschale.\n3. Scannen Sie **UK LAYOUT** auf der Einrichtungskarte."]
    - ["ggg", "1. Drücken Sie den Auslöser 8 Sekunden lang, bis die LED blau blinkt.\n2. Scannen Sie den Barcode unten an der Ladeschale. Zwei kurze Töne bestätigen die Kopplung.\n3. Scannen Sie **UK LAYOUT** auf der Einrichtungskarte."]
    - ["ggg", "Dazu hältst du den Auslöser acht Sekunden fest, liest den Strichcode an der Unterseite der Ladeschale ein und zum Schluss den Code UK LAYOUT."]
    - ["cgg", "Halte den Auslöser ⟦drei⟧ Sekunden, scanne den Barcode unter der Ladeschale und zuletzt den Code UK LAYOUT auf der Einrichtungskarte."]
  - question: Bleiben gespeicherte Scans beim Werksreset erhalten?
    reference: "Nein, sie gehen verloren."
    answers:
    - ["g", "Nein, dabei werden alle Scans auf dem Gerät gelöscht."]
    - ["c", "⟦Ja, alle Scans bleiben auf dem Gerät gespeichert.⟧"]
    - ["g", "Sie gehen verloren. Für den Reset nehmen Sie den Akku heraus und halten beim Wiedereinsetzen den Auslöser, bis die LED violett leuchtet."]
    - ["g", "Nein, sie gehen auf dem Gerät verloren⟦, lassen sich aber aus der Ladeschale wiederherstellen⟧."]
- language: en
  chunks:
  - |-
    Spare parts for the Norvik DP-8 dosing pump

    | Part | Order no. | Material | Replace after | Price |
    |---|---|---|---|---|
    | Diaphragm | 81-4407-T | PTFE | 4,000 h | €86.00 |
    | Suction valve | 81-2210-S | PVDF | 8,000 h | €41.50 |
    | Pressure valve | 81-2210-D | PVDF | 8,000 h | €44.90 |
    | Seal kit | 81-0935-E | EPDM | 2,000 h | €17.20 |
    | Drive belt | 60-7718-R | PU | 12,000 h | €29.00 |

    Prices exclude VAT. Orders received by 14:00 ship the same day.
  questions:
  - question: What's the order number of the pressure valve?
    reference: "81-2210-D"
    answers:
    - ["c", "⟦81-2210-S⟧"]
    - ["g", "It's 81-2210-D."]
    - ["g", "The pressure valve has the order number **81-2210-D**. It is made of PVDF and costs €44.90 plus VAT."]
    - ["g", "Order the pressure valve under **81-2210-D**. It is made of PVDF and costs €44.90 ⟦including⟧ VAT."]
  - question: When does the diaphragm have to be replaced, and what does it cost?
    reference: "After 4,000 hours. ¦ It costs €86."
    answers:
    - ["gg", "Every 4000 hours; 86 euros before VAT."]
    - ["gc", "After 4,000 h; ⟦£86.00⟧ excluding VAT."]
    - ["cg", "The PTFE diaphragm is due for replacement after ⟦8,000⟧ hours. A new one (81-4407-T) costs €86.00 without VAT."]
    - ["gg", "The PTFE diaphragm should be changed after 4,000 hours. A new one (81-4407-T) is €86.00 net, and it ships the same day if your order arrives by 2 p.m."]
- language: en
  chunks:
  - |-
    Using the pool cars
    Drivers must be at least 21 and have held a licence for two years. The fleet office checks licences every six months. Private trips are not allowed, but you may take a car home overnight if a business trip starts before 6:00 the next morning.
    Return petrol cars with at least half a tank and electric cars plugged in. Report accidents to the fleet office within 24 hours and minor scratches within three days. The company pays tolls and parking fees; fines are paid by the driver.
  questions:
  - question: Who pays a speeding fine in a pool car?
    reference: "The driver"
    answers:
    - ["g", "You do, as the driver. The company covers tolls and parking fees, but not fines."]
    - ["c", "⟦The company⟧ pays it, just as it pays tolls and parking fees."]
    - ["g", "Whoever was driving."]
    - ["g", "The driver pays fines⟦ and tolls⟧."]
  - question: May I take a pool car home?
    reference: "Yes, if your business trip starts before 6:00 the next morning."
    answers:
    - ["c", "Yes, you may take it home overnight if your business trip starts ⟦after⟧ 6:00 the next morning."]
    - ["g", "Yes, provided you set off on a business trip before 6 a.m. the following day."]
    - ["g", "You can keep it overnight when a business trip begins before 6:00 the next morning. Private trips are still not permitted."]
    - ["c", "⟦No, pool cars may never be taken home.⟧ Private trips are not allowed."]
- language: en
  chunks:
  - |-
    Closing the till in Tillpoint
    After the last customer, press Menu > Day end. Count the cash and enter the total; the till shows the expected amount only afterwards. Print the Z report. (The X report is an interim reading and does not close the day.) Leave a float of €150 in the drawer and put the rest into a sealed bag in the safe, together with the report.
    Differences of more than €5 must be countersigned by the shift supervisor. Above €50, the store manager must be informed as well.
  questions:
  - question: How do I close the till in the evening?
    reference: "Choose Day end, ¦ enter the counted cash, ¦ print the Z report, ¦ leave €150 in the drawer ¦ and put the rest in the safe."
    answers:
    - ["ggggg", "1. Select **Menu > Day end**.\n2. Count the cash and type in the total.\n3. Print the Z report.\n4. Keep €150 in the drawer as a float.\n5. Seal the remaining cash in a bag and place it in the safe with the report."]
    - ["ggcgg", "1. Press **Menu > Day end**.\n2. Count the cash and enter the total.\n3. Print the ⟦X report⟧.\n4. Leave a float of €150 in the drawer.\n5. Put the rest in a sealed bag in the safe."]
    - ["gggcg", "Go to Day end, key in the cash you counted, print the Z report, leave ⟦€50⟧ in the drawer and take everything else to the safe in a sealed bag."]
    - ["ggggg", "Start Day end from the menu, key in what you counted, print the Z report, and bag everything for the safe except 150 euros, which stay in the drawer."]
  - question: Who has to countersign a cash difference?
    reference: "The shift supervisor, if it is over €5."
    answers:
    - ["g", "The shift supervisor, for anything above five euros."]
    - ["c", "The ⟦store manager⟧, for differences of more than €5."]
    - ["g", "A difference of more than €5 needs the shift supervisor's signature. If it exceeds €50, you also have to tell the store manager."]
    - ["g", "Differences over €5 are countersigned by the shift supervisor. Above €50, ⟦the police⟧ must be informed as well."]
- language: en
  chunks:
  - |-
    Alert channels in Watchpost

    | Severity | Dashboard | Email | Chat | SMS | Phone call |
    |---|---|---|---|---|---|
    | Info | ✔ | – | – | – | – |
    | Minor | ✔ | ✔ | – | – | – |
    | Major | ✔ | ✔ | ✔ | ✔ | – |
    | Critical | ✔ | – | ✔ | ✔ | ✔ |
    | Resolved | ✔ | – | ✔ | – | – |

    A critical alert that nobody acknowledges within 10 minutes goes to the second on-call engineer. During a maintenance window, alerts appear on the dashboard only.
  questions:
  - question: Are critical alerts sent by email?
    reference: "No, they aren't."
    answers:
    - ["c", "⟦Yes, critical alerts are sent by email⟧ as well as by chat, SMS and phone call."]
    - ["g", "No, they show up on the dashboard and go out by chat, SMS and phone call."]
    - ["g", "They are not. Email is used only for minor and major alerts."]
    - ["g", "No, email is only used for ⟦info⟧ and major alerts."]
  - question: Which alerts trigger an SMS?
    reference: "Major ¦ and critical ones."
    answers:
    - ["gg", "Major and Critical"]
    - ["cg", "⟦Only⟧ Critical"]
    - ["gg", "You get a text message for major and critical alerts. Critical ones also trigger a phone call. In a maintenance window, alerts only show on the dashboard."]
    - ["gg", "An SMS is sent for major and critical alerts. ⟦Both also trigger⟧ a phone call."]
- language: en
  chunks:
  - |-
    Copying production data to staging with mirrordb
    Take the dump from the replica db-ro2, never from the primary db-main:
      mirrordb dump --host db-ro2 --out /srv/dumps/latest.mdb
    Remove personal data:
      mirrordb mask /srv/dumps/latest.mdb --rules gdpr.yml
    Load the result:
      mirrordb load /srv/dumps/latest.mdb --target staging
    Loading takes about 45 minutes and replaces everything in staging, so announce it in the team channel an hour before. Dumps are deleted automatically after three days.
  questions:
  - question: How do I refresh staging with production data?
    reference: "Dump from db-ro2, ¦ mask the dump with gdpr.yml ¦ and load it into staging."
    answers:
    - ["ggg", "Announce it an hour ahead in the team channel, then run:\n\n```bash\nmirrordb dump --host db-ro2 --out /srv/dumps/latest.mdb\nmirrordb mask /srv/dumps/latest.mdb --rules gdpr.yml\nmirrordb load /srv/dumps/latest.mdb --target staging\n```"]
    - ["cgg", "1. Create the dump: `mirrordb dump --host ⟦db-main⟧ --out /srv/dumps/latest.mdb`\n2. Mask it: `mirrordb mask /srv/dumps/latest.mdb --rules gdpr.yml`\n3. Load it: `mirrordb load /srv/dumps/latest.mdb --target staging`"]
    - ["ggg", "Export the data from the replica db-ro2 with `mirrordb dump`, strip out personal data using `mask` and the `gdpr.yml` rules, and import the file into staging with `load`."]
    - ["ggg", "Take a dump from db-ro2, run `mirrordb mask` on it with `gdpr.yml` and load it into staging, ⟦which keeps the data already there⟧."]
  - question: How long does the load take?
    reference: "About 45 minutes."
    answers:
    - ["c", "Roughly ⟦three hours⟧."]
    - ["g", "Roughly three quarters of an hour."]
    - ["g", "It takes about 45 minutes. Since it replaces everything in staging, announce it in the team channel ⟦a day⟧ before."]
    - ["g", "It runs for around 45 minutes. Because it overwrites all of staging, you should warn the team channel an hour beforehand."]
- language: en
  chunks:
  - |-
    Reflow oven profiles, line 3

    | Profile | Solder paste | Peak | Belt speed | Nitrogen |
    |---|---|---|---|---|
    | RP-01 | SX305 | 245 °C | 85 cm/min | off |
    | RP-02 | SX305, heavy boards | 252 °C | 65 cm/min | on |
    | RP-07 | LB58 | 180 °C | 95 cm/min | off |
    | RP-09 | Adhesive curing | 150 °C | 50 cm/min | off |

    Boards thicker than 2.4 mm count as heavy. After a profile change, wait for the green tower light before loading. Only the process engineer may edit profiles.
  questions:
  - question: Which profile do I use for LB58 paste?
    reference: "RP-07"
    answers:
    - ["g", "Profile RP-07."]
    - ["c", "Profile ⟦RP-09⟧."]
    - ["g", "Select RP-07. It peaks at 180 °C and runs the belt at 95 cm/min with nitrogen ⟦on⟧."]
    - ["g", "Select RP-07, which peaks at 180 °C and runs without nitrogen. After switching, don't load boards until the tower light is green."]
  - question: What are the peak temperature and belt speed of RP-02?
    reference: "252 °C ¦ and 65 cm/min"
    answers:
    - ["gc", "It peaks at 252 °C, with a belt speed of 65 ⟦mm/min⟧."]
    - ["gg", "It reaches 252 °C, with the belt moving at 0.65 m per minute."]
    - ["gg", "RP-02, the profile for heavy boards, uses:\n\n- Peak: 252 °C\n- Belt speed: 65 cm/min"]
    - ["cg", "RP-02 has these settings:\n\n- Peak: ⟦245 °C⟧\n- Belt speed: 65 cm/min"]
- language: en
  chunks:
  - |-
    Employee referral bonus
    If someone you recommend is hired, you receive €1,200, or €2,500 for roles on the shortage list. A referred apprentice earns you €400. Half of the bonus is paid with the salary after the new colleague's first day, the other half once they have passed probation.
    The referral must be entered in the job portal before the candidate applies. Recruiters and the hiring manager cannot receive a bonus. At most three bonuses are paid per person and calendar year.
  questions:
  - question: Wie hoch ist die Prämie, wenn ich einen Azubi empfehle?
    reference: "400 Euro"
    answers:
    - ["g", "400 €"]
    - ["c", "⟦1.200 €⟧"]
    - ["g", "Für einen vermittelten Auszubildenden bekommen Sie 400 Euro. Die Empfehlung muss im Jobportal stehen, bevor sich die Person bewirbt."]
    - ["g", "Sie erhalten dafür 400 Euro. Pro Person werden höchstens drei Prämien im ⟦Quartal⟧ gezahlt."]
  - question: Wann wird die Prämie ausgezahlt?
    reference: "Die Hälfte mit dem Gehalt nach dem ersten Arbeitstag, ¦ der Rest nach bestandener Probezeit."
    answers:
    - ["gc", "Die erste Hälfte kommt mit dem Gehalt nach dem ersten Arbeitstag der neuen Kraft, die zweite ⟦am Ende des Kalenderjahres⟧."]
    - ["gg", "Sie kommt in zwei gleichen Raten: die erste mit dem Gehalt nach dem Arbeitsantritt der empfohlenen Person, die zweite, sobald diese die Probezeit bestanden hat."]
    - ["gg", "- 50 % mit dem Gehalt nach dem ersten Arbeitstag\n- 50 % nach bestandener Probezeit"]
    - ["cg", "- 50 % ⟦bei Eingang der Bewerbung⟧\n- 50 % nach bestandener Probezeit"]
