format: 1
order_words:
  # They name no test, alone or together.
  vague: [test, testing, study, lab, laboratory, work, workup, result, finding, imaging, blood, serum, plasma, all, every, other, additional, routine, special, level, value,
    panel, profile, screen, analysis, scan, report, order, stat, repeat, diagnostic]
  # Whatever is filed under one of these is an examination, and comes with the physical.
  physical: [physical, physical exam/examination, examination, exam]
  # Groups that are no standard panel, so that each of their analytes is an order by itself.
  one_at_a_time: [autoantibody_tests]
# Further names under which a test is ordered or filed. Its name and wordings count too.
orders:
  bone_xray: [xray hand/wrist/arm/elbow/shoulder/hip/pelvis/knee/leg/ankle/foot/spine/skull]
  abdominal_ct: [CT abdomen/pelvis]
  endoscopic_ultrasound: [EUS]
  nuclear_scan: [HIDA]
