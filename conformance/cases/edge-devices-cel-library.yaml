# CEL functions in selectors. Those that schedviz lacks are listed in docs/fidelity.md.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
spec: {}
status:
  allocatable: {cpu: '4', memory: 8Gi, pods: '110'}
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec:
  driver: gpu.example.com
  nodeName: a
  pool: {name: a, generation: 1, resourceSliceCount: 1}
  devices:
  - name: g0
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g1
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g2
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g3
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g4
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g5
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g6
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g7
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g8
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g9
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g10
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g11
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g12
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g13
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g14
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g15
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g16
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g17
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g18
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g19
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g20
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
  - name: g21
    attributes:
      model: {string: A100-x}
      index: {int: 3}
      fast: {bool: true}
      driverVersion: {version: 1.2.3-rc.1}
      other.example.com/rack: {string: r1}
    capacity:
      memory: {value: 40Gi}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c0, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].model.lowerAscii().matches(''^a[0-9]+'')'}
---
apiVersion: v1
kind: Pod
metadata: {name: p0, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c0}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c1, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].model.split(''-'')[1] == ''x'''}
---
apiVersion: v1
kind: Pod
metadata: {name: p1, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c2, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].index in [1, 3]'}
---
apiVersion: v1
kind: Pod
metadata: {name: p2, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c2}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c3, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].index > 2.5'}
---
apiVersion: v1
kind: Pod
metadata: {name: p3, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c3}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c4, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].?gone.orValue(1) == 1'}
---
apiVersion: v1
kind: Pod
metadata: {name: p4, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c4}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c5, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'has(device.attributes[''gpu.example.com''].fast) && device.attributes[''gpu.example.com''].fast'}
---
apiVersion: v1
kind: Pod
metadata: {name: p5, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c5}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c6, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '''model'' in device.attributes[''gpu.example.com'']'}
---
apiVersion: v1
kind: Pod
metadata: {name: p6, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c6}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c7, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].driverVersion.isLessThan(semver(''1.2.3''))'}
---
apiVersion: v1
kind: Pod
metadata: {name: p7, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c7}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c8, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity[''gpu.example.com''].memory == quantity(''40960Mi'')'}
---
apiVersion: v1
kind: Pod
metadata: {name: p8, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c8}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c9, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity[''gpu.example.com''].memory.compareTo(quantity(''40G''))
              >= 0'}
---
apiVersion: v1
kind: Pod
metadata: {name: p9, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c9}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c10, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity[''gpu.example.com''].memory.sub(quantity(''41Gi'')).isLessThan(quantity(''0''))'}
---
apiVersion: v1
kind: Pod
metadata: {name: p10, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c10}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c11, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.capacity[''gpu.example.com''].memory.isGreaterThan(quantity(''-1''))'}
---
apiVersion: v1
kind: Pod
metadata: {name: p11, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c11}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c12, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''other.example.com''].rack.startsWith(''r'')'}
---
apiVersion: v1
kind: Pod
metadata: {name: p12, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c12}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c13, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].exists(k, k == ''index'')'}
---
apiVersion: v1
kind: Pod
metadata: {name: p13, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c13}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c14, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'sets.contains([''A100-x'', ''b''], [string(device.attributes[''gpu.example.com''].model)])'}
---
apiVersion: v1
kind: Pod
metadata: {name: p14, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c14}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c15, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'sets.intersects([3], [int(device.attributes[''gpu.example.com''].index)])'}
---
apiVersion: v1
kind: Pod
metadata: {name: p15, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c15}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c16, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '[int(device.attributes[''gpu.example.com''].index), 1].max() == 3'}
---
apiVersion: v1
kind: Pod
metadata: {name: p16, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c16}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c17, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '[1, int(device.attributes[''gpu.example.com''].index)].isSorted()'}
---
apiVersion: v1
kind: Pod
metadata: {name: p17, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c17}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c18, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: '[1, 2].sum() == device.attributes[''gpu.example.com''].index'}
---
apiVersion: v1
kind: Pod
metadata: {name: p18, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c18}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c19, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'string(device.attributes[''gpu.example.com''].index) == ''3'''}
---
apiVersion: v1
kind: Pod
metadata: {name: p19, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c19}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c20, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: size(device.attributes) == 2}
---
apiVersion: v1
kind: Pod
metadata: {name: p20, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c20}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c21, namespace: default}
spec:
  devices:
    requests:
    - name: g
      exactly:
        deviceClassName: gpu
        selectors:
        - cel: {expression: 'device.attributes[''gpu.example.com''].gone == 1 || true'}
---
apiVersion: v1
kind: Pod
metadata: {name: p21, namespace: default}
spec:
  containers:
  - name: main
    image: app:1
    resources:
      requests: {cpu: 100m, memory: 64Mi}
  resourceClaims:
  - {name: g, resourceClaimName: c21}
