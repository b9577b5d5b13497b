apiVersion: schedviz/v1
kind: InstanceCatalog
metadata: {name: example}
instanceTypes:
- name: example.large
  capacity: {cpu: 4, memory: 16Gi, pods: 110}
  offerings:
  - {capacityType: on-demand, price: 0.2}
