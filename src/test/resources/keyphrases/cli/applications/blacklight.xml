<application>
  <schema>
    <field name="id" type="string"/>
    <field name="all_text_timv" type="text" stored="false" multiValued="true" termVectors="true"/>
    <dynamicField name="*_si" type="string" stored="false"/>
    <dynamicField name="*_ssi" type="string"/>
    <dynamicField name="*_ssm" type="string" indexed="false" multiValued="true"/>
    <dynamicField name="*_ssim" type="string" multiValued="true"/>
    <dynamicField name="*_tsim" type="text" multiValued="true"/>
    <copyField source="*_tsim" dest="all_text_timv"/>
    <copyField source="*_ssim" dest="all_text_timv"/>
    <uniqueKey>id</uniqueKey>
  </schema>
  <config>
    <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
    <requestHandler name="/select" class="solr.SearchHandler">
      <lst name="defaults">
        <str name="defType">edismax</str>
        <str name="qf">title_tsim^5 all_text_timv</str>
        <str name="fl">*,score</str>
      </lst>
    </requestHandler>
  </config>
  <document>
    {"id": "$id", "title_tsim": "$title", "title_si": "$title", "summary_tsim": "$text", "subject_ssim": "$category",
     "all_text_timv": "$rare"}
  </document>
  <query>{}</query>
  <query>{"sort": "title_si asc"}</query>
</application>
