# Driven rear corner of the Formula Student car: double wishbone with a pull rod and a toe link.
# Left wheel at its design position. Meters; x forward, y left, z up (ISO 8855).
type: double_wishbone
side: left
wheel:
  center: [0.0, 0.59, 0.223]
  static_radius: 0.223
  static_camber_deg: -1.0
  static_toe_deg: 0.0
lca:
  chassis_front: [0.25, 0.22, 0.1411]
  chassis_rear: [-0.06, 0.22, 0.1268]
  knuckle: [0.03, 0.56, 0.12]
uca:
  chassis_front: [0.22, 0.26, 0.3069]
  chassis_rear: [-0.06, 0.26, 0.3032]
  knuckle: [0.01, 0.54, 0.32]
tie_rod:
  rack: [-0.1, 0.2167, 0.1437]
  knuckle: [-0.09, 0.56, 0.135]
pushrod:
  rocker: [0.04, 0.25, 0.1]
  uca: [0.04, 0.51, 0.31]
rocker:
  pivot: [0.04, 0.2, 0.165]
  axis_point: [0.09, 0.2, 0.165]
spring_damper:
  chassis: [0.04, 0.015, 0.31]
  rocker: [0.04, 0.2196, 0.32]
vehicle:
  axle: rear
  wheelbase: 1.55
  cg_height: 0.29
  brake_share: 0.35
  drive_share: 1.0
