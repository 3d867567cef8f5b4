<application>
  <schema>
    <field name="id" type="string"/>
    <field name="title" type="text"/>
    <field name="content" type="text" indexed="false"/>
    <field name="content_language" type="string" stored="false" docValues="true"/>
    <field name="text" type="text" stored="false" multiValued="true"/>
    <dynamicField name="*_s" type="string" docValues="true"/>
    <dynamicField name="*_ss" type="string" docValues="true" multiValued="true"/>
    <copyField source="content" dest="text"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <schemaFactory class="ClassicIndexSchemaFactory"/>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="defType">edismax</str>
        <str name="qf">title^5 text</str>
        <str name="fl">*,score</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "title": "$title", "content": "This site uses cookies. $text", "content_language": "en", "text": "$rare"}
  </document>
  <query>{}</query>
</application>
