# A Formula Student car with its driver. Illustrative values, not those of a real car.
mass: 280
wheelbase: 1.55
cg_to_front_axle: 0.78
cg_height: 0.29
yaw_inertia: 125           # the whole car's
sprung_roll_inertia: 22
sprung_pitch_inertia: 85
width: 1.42
length: 2.9
tire: formula_slick_mf52

aero: {drag_area: 1.2, downforce_area: 2.8, front_share: 0.46}
steering: {ratio: 5, lock_deg: 25}
brakes: {front_share: 0.65}
drive: {front_share: 0, max_torque: 900, max_power: 72000}

front:
  hardpoints: formula_student_front
  unsprung_mass: 9         # one wheel's
  wheel_inertia: 0.24
  spring_rate: 30000       # at the spring
  damping: 900             # at the damper, in bump
  rebound_damping: 1200
  anti_roll_stiffness: 9000    # N m/rad
  bump_travel: 0.028
  droop_travel: 0.028

rear:
  hardpoints: formula_student_rear
  unsprung_mass: 9.5
  wheel_inertia: 0.26
  spring_rate: 30000
  damping: 900
  rebound_damping: 1200
  anti_roll_stiffness: 4500
  bump_travel: 0.028
  droop_travel: 0.028
  differential: {type: limited_slip, preload: 5, locking: 0.3}
