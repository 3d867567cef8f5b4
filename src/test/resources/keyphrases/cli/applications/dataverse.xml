<application>
  <schema>
    <field name="id" type="string"/>
    <field name="dvObjectType" type="string" docValues="true"/>
    <field name="title" type="text"/>
    <field name="dsDescriptionValue" type="text" multiValued="true"/>
    <field name="_text_" type="text" stored="false" multiValued="true"/>
    <dynamicField name="*_s" type="string" docValues="true"/>
    <dynamicField name="*_ss" type="string" docValues="true" multiValued="true"/>
    <dynamicField name="*_fs" type="float" docValues="true" multiValued="true"/>
    <copyField source="title" dest="_text_"/>
    <copyField source="dsDescriptionValue" dest="_text_"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="defType">edismax</str>
        <str name="qf">title^5 _text_</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "dvObjectType": "datasets", "title": "$title", "dsDescriptionValue": "$text"}
  </document>
  <document phrases="never">
    {"id": "$id", "dvObjectType": "files", "title": "$title", "_text_": "$text $rare"}
  </document>
  <query>{}</query>
</application>
