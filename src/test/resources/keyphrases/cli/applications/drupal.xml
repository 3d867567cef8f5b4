<application>
  <schema>
    <fieldType name="collated" class="solr.CollationField" language="en" strength="primary"/>
    <field name="id" type="string" docValues="true"/>
    <dynamicField name="tm_X3b_en_*" type="text" multiValued="true"/>
    <dynamicField name="tm_X3b_de_*" type="text" multiValued="true"/>
    <dynamicField name="sort_*" type="collated" indexed="false" stored="false" docValues="true" useDocValuesAsStored="false"/>
    <dynamicField name="spellcheck_*" type="text" stored="false"/>
    <dynamicField name="ss_*" type="string" stored="false" docValues="true"/>
    <dynamicField name="sm_*" type="string" stored="false" docValues="true" multiValued="true"/>
    <dynamicField name="zm_*" type="string" indexed="false" multiValued="true"/>
    <dynamicField name="*" type="string" indexed="false" stored="false" multiValued="true"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">id</str>
        <str name="omitHeader">true</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "ss_search_api_language": "en", "tm_X3b_en_title": "$title", "tm_X3b_en_body": "$text",
     "sort_title": "$title", "sm_tags": "$category", "spellcheck_en": "$rare"}
  </document>
  <document phrase="Wohnung">
    {"id": "$id", "ss_search_api_language": "de", "sort_title": "$id",
     "tm_X3b_de_body": "Die Stadt baut Wohnungen. Sie hilft den Familien mit den Wohnungen."}
  </document>
  <query>{"defType": "edismax", "qf": "tm_X3b_en_title^5 tm_X3b_en_body spellcheck_en"}</query>
  <query>{"df": "tm_X3b_en_body", "sort": "sort_title asc"}</query>
</application>
