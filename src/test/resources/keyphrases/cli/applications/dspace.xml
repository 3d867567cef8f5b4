<application>
  <schema>
    <fieldType name="whole" class="solr.TextField">
      <analyzer><tokenizer class="solr.KeywordTokenizerFactory"/><filter class="solr.TrimFilterFactory"/></analyzer>
    </fieldType>
    <field name="search.uniqueid" type="string" docValues="true"/>
    <field name="search.resourcetype" type="string" required="true"/>
    <field name="search_text" type="text" stored="false" multiValued="true"/>
    <dynamicField name="*_ac" type="whole" multiValued="true"/>
    <dynamicField name="*_filter" type="whole" multiValued="true"/>
    <dynamicField name="*_keyword" type="whole" multiValued="true"/>
    <dynamicField name="*_s" type="string" docValues="true"/>
    <dynamicField name="*" type="text" multiValued="true"/>
    <copyField source="*" dest="search_text"/>
    <uniqueKey>search.uniqueid</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="df">search_text</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"search.uniqueid": "$id", "search.resourcetype": "Item", "dc.title": "$title", "dc.description.abstract": "$lead",
     "fulltext": "$text", "dc.language.iso": "en_US", "subject_filter": "$category"}
  </document>
  <document phrases="never">
    {"search.uniqueid": "$id", "search.resourcetype": "Collection", "dc.title": "$title", "search_text": "$rare"}
  </document>
  <query>{"q.op": "OR"}</query>
</application>
