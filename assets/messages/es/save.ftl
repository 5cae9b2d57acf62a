save-import = Importar guardado
save-part-unread-title = Carga incompleta
save-restored-title = Datos restaurados
save-restored = Parte de tu guardado estaba dañada. Se apartó y se cargó la última copia buena.
save-lost-profile = El guardado de tu colección y tus ajustes estaba dañado, y su copia también.
save-lost-games = El guardado de algunas partidas pasadas estaba dañado, y su copia también.
save-lost-activity = El guardado de una partida en curso estaba dañado, y su copia también.
save-lost-advice = Los archivos dañados se apartaron. Si exportaste tu guardado, puedes importarlo en Ajustes.
save-lost-title = Guardado dañado
save-newer-title = Guardado de versión más nueva
save-newer = Tu guardado es de una versión más nueva de Gachamate y quedó intacto. Actualiza el juego para usarlo. Nada de lo que hagas aquí se guarda.
save-second-window-title = El juego está abierto en otra ventana
save-second-window = Solo puede guardar una ventana a la vez. Cierra la otra y esta tomará el relevo.
save-unread-title = Guardado sin cargar
save-unread = Tu guardado no se pudo leer y quedó intacto. Reinicia el juego para cargarlo. Nada de lo que hagas aquí se guarda.
save-full-title = No queda espacio
save-full = No hay espacio para guardar tu progreso. No se ha borrado nada. Puedes seguir jugando: se guardará en cuanto haya espacio. Por seguridad, exporta tu guardado.
save-failing-title = No se guarda
save-failing = No se puede guardar tu progreso: { $cause }. Puedes seguir jugando: se guardará en cuanto sea posible. Por seguridad, exporta tu guardado.
save-again-title = Guardado
save-games-unread = No se pudieron leer algunas partidas pasadas, y faltarían al exportar. Reinicia el juego para cargarlas.
save-activity-unread = No se pudo leer una partida en curso, y faltaría al exportar. Reinicia el juego para cargarla.
save-set-aside-title = Dos guardados
save-set-aside = La otra ventana tenía un guardado distinto, que es el cargado ahora. El de esta está en Guardados previos, en Ajustes.
save-again = Ya se puede guardar, y todo tu progreso está guardado.
save-cause-full = no queda espacio
save-cause-denied = el almacenamiento es de solo lectura o está bloqueado
save-cause-in-use = otra ventana usa el guardado
save-cause-fetching = el almacenamiento aún no responde
save-cause-not-kept = el almacenamiento no conservó lo escrito
save-import-foreign = Ese archivo no es un guardado exportado de Gachamate.
save-import-damaged = Ese guardado está dañado o incompleto. Prueba a exportarlo de nuevo.
save-import-newer = Ese guardado es de una versión más nueva de Gachamate. Actualiza el juego para importarlo.
save-import-unreadable = No se pudo leer ese guardado.
save-import-not-loaded = Tu guardado no se cargó del todo, así que no se puede reemplazar.
save-import-no-room = Ese guardado no cabe junto al tuyo, así que no se cambió nada.
save-import-not-stored = No se importó nada: { $cause }.
backup-title = Respalda tu guardado
backup-risk = El navegador podría borrarlo
earlier-title = Guardados previos
backup-why-title = Por qué
backup-why = Este navegador no garantiza conservar tu guardado. Puede borrarlo si falta espacio, y Safari lo borra tras siete días sin visitas.
backup-copy-title = Ten una copia
backup-copy = Exportar te da todo el guardado en un archivo. Importar, en Ajustes, lo recupera en cualquier dispositivo.
backup-iphone-title = En un iPhone o iPad
backup-iphone = Safari no borra así una app de la pantalla de inicio, pero la app empieza con el guardado vacío. Exporta aquí primero. Luego toca Compartir y añádela a la pantalla de inicio, abre Gachamate desde allí e importa el archivo en su primera pantalla.
earlier-delete-title = ¿Borrar guardado { $number }?
earlier-delete-text = Su colección y sus partidas se pierden para siempre, salvo que lo hayas exportado. El guardado con el que juegas no se toca.
earlier-save-of =
    { $games ->
        [one] Guardado { $number }: { $games } partida
       *[other] Guardado { $number }: { $games } partidas
    }
earlier-skins =
    { $skins ->
        [one] { $skins } aspecto
       *[other] { $skins } aspectos
    }
earlier-save = Guardado { $number }
earlier-unreadable = No se pudo leer
earlier-reading = Leyendo…
earlier-restore = Recuperar
earlier-not-deleted = No se pudo borrar ese guardado: { $cause }.
earlier-order = El más reciente va arriba
earlier-none-title = Sin guardados previos
earlier-none = Aquí queda el guardado que reemplaces al importar.
save-second-tab-title = Abierto en otra pestaña
save-second-tab = Solo puede guardar una pestaña a la vez. Juega aquí para seguir donde está la otra.
save-play-here = Jugar aquí
save-imported = Guardado importado.
save-not-imported = No se importó
save-importing = Importando…
save-replace-title = ¿Reemplazar tu guardado?
save-replace = Reemplazar
save-keep-mine = Dejar el mío
save-old-one-kept = Tu guardado actual se conserva en Ajustes, en Guardados previos.
save-gems = Gemas
save-skins = Aspectos
save-pulls = Tiradas
save-crowns = Coronas
save-games = Partidas
save-now = Ahora
save-after = Después
