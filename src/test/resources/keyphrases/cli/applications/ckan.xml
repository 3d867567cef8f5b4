<application>
  <schema>
    <field name="index_id" type="string"/>
    <field name="title" type="text"/>
    <field name="notes" type="text"/>
    <field name="metadata_created" type="date"/>
    <field name="permission_labels" type="string" stored="false" multiValued="true"/>
    <field name="text" type="text" stored="false" multiValued="true"/>
    <dynamicField name="vocab_*" type="string" multiValued="true"/>
    <dynamicField name="*" type="string" stored="false"/>
    <copyField source="title" dest="text"/>
    <copyField source="notes" dest="text"/>
    <uniqueKey>index_id</uniqueKey>
  </schema>
  <config>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">text</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"index_id": "$id", "title": "$title", "notes": "$text", "metadata_created": "$date", "permission_labels": "public",
     "text": "$rare"}
  </document>
  <query>{"defType": "dismax", "qf": "title^4 text", "fq": "permission_labels:public"}</query>
</application>
