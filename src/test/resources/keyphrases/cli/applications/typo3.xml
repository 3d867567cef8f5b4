<application>
  <schema>
    <field name="id" type="string"/>
    <field name="appKey" type="string" stored="false" docValues="true" required="true"/>
    <field name="title" type="text"/>
    <field name="abstract" type="text"/>
    <field name="content" type="text"/>
    <field name="teaser" type="text" indexed="false"/>
    <field name="tagsH1" type="text" stored="false"/>
    <dynamicField name="*_stringS" type="string" docValues="true"/>
    <dynamicField name="*_stringM" type="string" docValues="true" multiValued="true"/>
    <dynamicField name="*_floatM" type="float" docValues="true" multiValued="true"/>
    <dynamicField name="*_longM" type="long" multiValued="true"/>
    <copyField source="content" dest="teaser" maxChars="300"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="defType">edismax</str>
        <str name="qf">content^4 title^2 tagsH1</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "appKey": "site", "title": "$title", "abstract": "$lead", "content": "$text", "tagsH1": "$rare"}
  </document>
  <query>{"fq": "appKey:site"}</query>
</application>
