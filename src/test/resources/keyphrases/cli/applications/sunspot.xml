<application>
  <schema>
    <field name="id" type="string"/>
    <field name="type" type="string" stored="false" multiValued="true"/>
    <dynamicField name="*_text" type="text" stored="false" multiValued="true"/>
    <dynamicField name="*_sm" type="string" stored="false" multiValued="true"/>
    <dynamicField name="*_ss" type="string"/>
    <dynamicField name="*_sms" type="string" multiValued="true"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">id</str>
      </lst>
    </requestHandler>
  </config>
  <document phrases="posted">
    {"id": "Post $id", "type": ["Post", "Record"], "title_text": "$title", "body_text": "$text $rare"}
  </document>
  <query>{"defType": "edismax", "qf": "title_text body_text", "fq": "type:Post"}</query>
</application>
