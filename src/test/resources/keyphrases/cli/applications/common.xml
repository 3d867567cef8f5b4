<application>
  <schema>
    <fieldType name="string" class="solr.StrField"/>
    <fieldType name="int" class="solr.IntPointField"/>
    <fieldType name="long" class="solr.LongPointField" docValues="true"/>
    <fieldType name="float" class="solr.FloatPointField"/>
    <fieldType name="date" class="solr.DatePointField"/>
    <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
      <analyzer><tokenizer name="standard"/><filter name="lowercase"/><filter name="porterStem"/></analyzer>
    </fieldType>
    <field name="_version_" type="long"/>
  </schema>
  <config>
    <luceneMatchVersion>9.12</luceneMatchVersion>
  </config>
</application>
